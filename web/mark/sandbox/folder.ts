import type { PyodideInterface } from "pyodide";
import type { Source } from "./messages";

const home = "/home/pyodide";
const work = `${home}/work/`;

/** A hand-in's files, in Python's own file system, which is only memory. */
export class Folder {
  readonly #fs: PyodideInterface["FS"];
  #script = "";

  constructor(fs: PyodideInterface["FS"]) {
    this.#fs = fs;
  }

  /** Forgets what the last run wrote. */
  empty(): void {
    this.#fs.chdir("/");
    for (const folder of [home, "/tmp"]) this.#empty(folder);
  }

  /** Enters the script's folder, and returns its path. */
  fill(files: Source[], script: string): string {
    const folderOf = (name: string): string => (work + name).replace(/\/[^/]*$/, "");
    for (const { name, bytes } of files) {
      this.#fs.mkdirTree(folderOf(name));
      this.#fs.writeFile(work + name, bytes);
    }
    this.#fs.chdir(folderOf(script));
    this.#script = work + script;
    return this.#script;
  }

  /** Leaves in a text only the paths that the student knows. */
  without(text: string): string {
    return text.replaceAll(work, "");
  }

  /** Returns the first line of the script that a stack names, or 0. */
  lineIn(stack: string): number {
    return Number.parseInt(stack.split(`  File "${this.#script}", line `)[1] ?? "0", 10);
  }

  #empty(folder: string): void {
    for (const name of this.#fs.readdir(folder)) {
      if (name === "." || name === "..") continue;
      const path = `${folder}/${name}`;
      if (this.#fs.isDir(this.#fs.lstat(path).mode)) {
        this.#empty(path);
        this.#fs.rmdir(path);
      } else this.#fs.unlink(path);
    }
  }
}
