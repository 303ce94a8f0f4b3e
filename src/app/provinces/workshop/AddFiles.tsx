import { FileUp } from 'lucide-react';
import type { ReactNode, ChangeEvent } from 'react';
import { listOf } from '../../../core/words.ts';
import { checkFileSize } from '../../../formats/files.ts';
import { InputError } from '../../../formats/InputError.ts';
import { notify, reportError } from '../../ui/notices.ts';
import { work } from '../../work/openWork.ts';
import { type LibraryPack, packItem } from '../library.ts';

async function addFiles(pack: LibraryPack, chosen: readonly File[]): Promise<void> {
  for (const { name, size } of chosen) checkFileSize(name, size);
  const added = await Promise.all(
    chosen.map(async (file) => ({
      path: file.name.normalize(),
      bytes: new Uint8Array(await file.arrayBuffer()),
    })),
  );
  const item = packItem(pack.id);
  const known = added.find(({ path }) => item?.files.some((file) => file.path === path));
  if (known)
    throw new InputError(
      { file: known.path },
      'The pack has a file of this name already. Add the one that is missing.',
    );
  if (!item) return;
  work.receive(item, { ...item, files: [...item.files, ...added] });
  notify('yes', `Added ${listOf(added.map(({ path }) => path))} to ${pack.name}.`);
}

/** Adds files that were left behind when a pack was opened. */
export function AddFiles({ pack }: { readonly pack: LibraryPack }): ReactNode {
  const onChange = ({ target }: ChangeEvent<HTMLInputElement>): void => {
    addFiles(pack, [...(target.files ?? [])]).catch(reportError);
    target.value = '';
  };
  return (
    <label className="button file-button">
      <FileUp size={16} aria-hidden />
      Add the file…
      <input type="file" multiple onChange={onChange} />
    </label>
  );
}
