import { memoLast } from '../../../core/memo.ts';
import { designUnder, renamesBetween, type Renames } from '../../../core/provinces/design/renames.ts';
import { variantOf } from '../../../core/provinces/document.ts';
import { designOf } from '../../../formats/variants/design/designFile.ts';
import type { OpenVariant } from '../../../formats/variants/VariantFormat.ts';

/** A variant as it was opened, but named as it is now, so that a rename is no difference. */
export const underNewNames = memoLast(
  (before: OpenVariant, after: OpenVariant): Pick<OpenVariant, 'document' | 'variant'> & Partial<Renames> => {
    const [old, now] = [designOf(before), designOf(after)];
    if (!old || !now) return before;
    const renames = renamesBetween(old, now);
    const { document } = designUnder(old, renames);
    // A new name may be one that something else had then.
    const words = document.provinces.flatMap(({ id, name }) => [id, ` ${name}`]);
    return new Set(words).size < words.length
      ? before
      : { ...renames, document, variant: variantOf(document) };
  },
);
