// Pictures for the site, drawn by the program that build.sh has just built, so that they never go out of date.
import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { dirname, join } from "node:path";

const program = join(import.meta.dirname, "../dist/tools/lampless");

/**
 * Runs `lampless export`. The ending of the file's name chooses its format.
 * @param {string} file
 * @param {string} maze an ID, a path or a link
 * @param {Record<string, string | number>} flags
 */
export function drawStill(file, maze, flags) {
  mkdirSync(dirname(file), { recursive: true });
  const words = Object.entries(flags).map(([name, value]) => `--${name}=${value}`);
  execFileSync(program, ["export", maze, ...words, "-o", file]);
}
