import { fetchFile } from "../stage/download";

/** Fetches the files of an export.Player, for one of the site's pages that need no server. */
export function playerFiles(name: string): Promise<[page: Uint8Array, wasm: Uint8Array]> {
  return Promise.all([bytesOf(name), bytesOf(WASM_PATH)]);
}

async function bytesOf(address: string): Promise<Uint8Array> {
  return new Uint8Array(await new Response(await fetchFile(address)).arrayBuffer());
}
