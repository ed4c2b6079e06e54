// Packs the site's programs, for hosts that compress nothing. stage/download.ts unpacks them.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import lzma from "lzma-native";

/**
 * Returns a program that build.sh has made.
 * @param {string} name
 */
export const program = (name) => readFileSync(join(import.meta.dirname, `../dist/wasm/${name}.wasm`));

/**
 * Writes a program as xz, unless the file holds it already. Give the file the ending .bin, which no host refuses as an archive.
 * Against gzip, xz saves a fifth with preset 3, and a third with 6, which takes several times as long.
 * @param {Buffer} wasm
 * @param {string} path
 * @param {3 | 6} preset
 */
export async function pack(wasm, path, preset) {
  const held = await readFile(path)
    .then((packed) => buffer(lzma.createDecompressor().end(packed)))
    .catch(() => undefined);
  if (held?.equals(wasm)) return;
  // A checksum would slow unpacking by a fifth, and damage shows without one.
  await writeFile(path, await buffer(lzma.createCompressor({ preset, check: "CHECK_NONE" }).end(wasm)));
}

/**
 * Names a file's content in its address, so that no cache gives out an older one.
 * @param {Uint8Array} file
 */
export const version = (file) => createHash("sha256").update(file).digest("hex").slice(0, 12);
