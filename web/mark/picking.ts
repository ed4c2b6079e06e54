// Files as they come from a drop or from the browser's chooser.

import { chooseFiles } from "../stage/files";

/** A file, by its path from what was picked. */
export interface Picked {
  path: string;
  file: File;
}

/** A repository's history and a virtual environment are never handed in, and may be larger than all the rest. HEAD shows a repository. */
const bulk = /(^|\/)(\.git\/(?!HEAD$)|(node_modules|site-packages|__pycache__)\/)/;

/** Opens the browser's chooser. */
export function choose(kind: "files" | "folder", chosen: (picked: Picked[]) => unknown): void {
  chooseFiles({ multiple: true, webkitdirectory: kind === "folder" }, (files) => {
    const picked = files.map((file) => ({ path: file.webkitRelativePath || file.name, file }));
    chosen(picked.filter(({ path }) => !bulk.test(path)));
  });
}

/** It must be called during the drop, after which the browser forgets the items. */
export async function dropped({ items, files }: DataTransfer): Promise<Picked[]> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some((entry) => entry.isDirectory)) return [...files].map((file) => ({ path: file.name, file }));
  return (await Promise.all(entries.map(walk))).flat();
}

async function walk(entry: FileSystemEntry): Promise<Picked[]> {
  const path = entry.fullPath.slice(1);
  if (bulk.test(path)) return [];
  if (entry.isFile) {
    return [{ path, file: await new Promise<File>((done, fail) => (entry as FileSystemFileEntry).file(done, fail)) }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: Picked[][] = [];
  for (;;) {
    // A large folder comes a hundred entries at a time.
    const batch = await new Promise<FileSystemEntry[]>((done, fail) => reader.readEntries(done, fail));
    // A student who handed in nothing still gets a row.
    if (batch.length === 0)
      return found.length > 0 ? found.flat() : [{ path: `${path}/.empty`, file: new File([], "") }];
    found.push(...(await Promise.all(batch.map(walk))));
  }
}
