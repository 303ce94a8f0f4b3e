/** Hands the user a file. */
export function download(name: string, content: string | Uint8Array | Blob, type: string): void {
  const part = content instanceof Uint8Array ? content.slice() : content;
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([part], { type }));
  link.download = name.replace(/[\\/:*?"<>|]+/g, '-');
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
