// Puts a packed copy beside each of the site's programs, for hosts that compress nothing.
import { createHash } from "node:crypto";
import { readFile, writeFile } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import lzma from "lzma-native";

/**
 * Writes PATH.xz, unless that holds the program already. Against gzip, xz saves a fifth with
 * preset 3, and a third with 6, which takes several times as long.
 * @param {string} path
 * @param {3 | 6} preset
 */
export async function packProgram(path, preset) {
  const program = await readFile(path);
  const held = await readFile(`${path}.xz`)
    .then((packed) => buffer(lzma.createDecompressor().end(packed)))
    .catch(() => undefined);
  if (held?.equals(program)) return;
  await writeFile(`${path}.xz`, await buffer(lzma.createCompressor({ preset }).end(program)));
}

/**
 * Names a file's content in its address, so that no cache gives out an older one.
 * @param {Uint8Array} file
 */
export const version = (file) => createHash("sha256").update(file).digest("hex").slice(0, 12);
