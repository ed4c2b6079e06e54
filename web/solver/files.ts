// Reads a saved solver, or a notebook, for the editor.

import { maxFileBytes } from "../stage/protocol";
import type { Language, Task } from "./drafts";

export interface SolverFile {
  code: string;
  language: Language;
  /** Undefined if the code does not say. */
  task: Task | undefined;
}

/** The editor would take more, but the browser would not store it. */
const longestCode = 1_000_000;

export const isCode = (name: string): boolean => /\.(py|ipynb|js)$/i.test(name);

/** Throws an error that says why a file is no solver. */
export async function readSolver(file: File): Promise<SolverFile> {
  if (!isCode(file.name)) throw new Error("a solver is a .py, .ipynb or .js file");
  if (file.size > maxFileBytes) throw new Error(`the file is past the limit of ${maxFileBytes >> 20} MiB`);
  const text = decode(await file.arrayBuffer());
  const code = (/\.ipynb$/i.test(file.name) ? notebookSource(text) : text).replaceAll(/\r\n?/g, "\n");
  if (code.length > longestCode) throw new Error("the code is past the limit of a million characters");
  const language = /\.js$/i.test(file.name) ? "javascript" : "python";
  return { code, language, task: taskOf(code, language) };
}

function decode(bytes: ArrayBuffer): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Error("its text cannot be read; save it as UTF-8");
  }
}

/** The same text as solver/python/harness/cells.py makes, so that it runs here as the notebook does when it is marked. */
function notebookSource(text: string): string {
  try {
    const { cells }: { cells: { cell_type: string; source: string | string[] }[] } = JSON.parse(text);
    return cells
      .flatMap(({ cell_type, source }, i) =>
        cell_type === "code" ? `# %% cell ${i + 1}\n${[source].flat().join("").trimEnd()}\n` : [],
      )
      .join("\n");
  } catch {
    throw new Error("it is not a notebook that can be read");
  }
}

function taskOf(code: string, language: Language): Task | undefined {
  if (/\bsolve\b/.test(code) && /\.(look|problem)\(\)/.test(code)) return "explore";
  if (language === "javascript") {
    if (/\b(function|const|let|var) +search\b/.test(code)) return "search";
    return /\bmove\(/.test(code) ? "blind" : undefined;
  }
  if (/^def search\(\s*\w+\s*[:)]/m.test(code)) return "search";
  if (/^def solve\(\s*walker\b/m.test(code)) return "blind";
  return /^def \w+\(\s*problem\b/m.test(code) ? "search" : undefined;
}
