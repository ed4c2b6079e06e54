// Puts a gzipped copy beside each of the site's programs, for hosts that compress nothing.
import { createHash } from "node:crypto";
import { readFile, writeFile } from "node:fs/promises";
import { promisify } from "node:util";
import { gzip } from "node:zlib";

/**
 * Writes PATH.gz, and returns its size.
 * @param {string} path
 */
export async function packProgram(path) {
  const packed = await promisify(gzip)(await readFile(path), { level: 9 });
  await writeFile(`${path}.gz`, packed);
  return packed.length;
}

/**
 * Names a file's content in its address, so that no cache gives out an older one.
 * @param {Uint8Array} file
 */
export const version = (file) => createHash("sha256").update(file).digest("hex").slice(0, 12);
