/** Some provinces, also kept as one bit each. Every order asks what is next to what, and this answers without a search. */
export class ProvinceSet<Province extends { readonly index: number }> {
  readonly all: readonly Province[];
  private readonly bits: Int32Array;

  constructor(provinces: readonly Province[]) {
    const highest = provinces.reduce((most, { index }) => Math.max(most, index), 0);
    this.all = provinces;
    this.bits = new Int32Array((highest >> 5) + 1);
    for (const { index } of provinces) this.bits[index >> 5] = (this.bits[index >> 5] ?? 0) | (1 << index);
  }

  has({ index }: Province): boolean {
    return ((this.bits[index >> 5] ?? 0) & (1 << index)) !== 0;
  }
}
