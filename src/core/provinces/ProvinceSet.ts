/** Some provinces, also kept as one bit each. Every order asks what is next to what, and this answers without a search. */
export class ProvinceSet<Province extends { readonly index: number }> {
  readonly all: readonly Province[];
  /** Sixteen to an entry, which keeps them small integers in a plain array: a typed one is slower to reach. */
  private readonly bits: number[];
  /** The entry that `bits` begins with, so that a set of neighbours stays small on a large map. */
  private readonly first: number;

  constructor(provinces: readonly Province[]) {
    const highest = provinces.reduce((most, { index }) => Math.max(most, index), 0);
    this.all = provinces;
    this.first = provinces.reduce((least, { index }) => Math.min(least, index), highest) >> 4;
    this.bits = Array.from({ length: (highest >> 4) - this.first + 1 }, () => 0);
    for (const { index } of provinces) {
      const at = (index >> 4) - this.first;
      this.bits[at] = (this.bits[at] ?? 0) | (1 << (index & 15));
    }
  }

  has({ index }: Province): boolean {
    const at = (index >> 4) - this.first;
    return at >= 0 && at < this.bits.length && ((this.bits[at] ?? 0) & (1 << (index & 15))) !== 0;
  }
}
