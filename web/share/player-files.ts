import { downloadPacked } from "../stage/download";

/** Fetches the files of an export.Player, for one of the site's pages that need no server. */
export async function playerFiles(name: string): Promise<[page: Uint8Array, wasm: Uint8Array]> {
  const [page, wasm] = await Promise.all([fetch(name), downloadPacked()]);
  if (!page.ok) throw new Error(`the server answered ${page.status} for ${name}`);
  return [new Uint8Array(await page.arrayBuffer()), new Uint8Array(wasm)];
}
