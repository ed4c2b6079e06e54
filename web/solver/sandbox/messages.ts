// What passes between the panel, the sandboxed frame and its workers.

import type { Results, Review, Verdict } from "../../stage/protocol";

/** A maze to run in: the text of a file or, where that is "", an ID. */
export interface Maze {
  name: string;
  file: string;
  /** As the flags of these names. */
  moves?: number;
  estimate?: string;
  sense?: number;
  /** What is special about it, if it is a trap. */
  about?: string;
}

/** Something wrong with the script, and where, if that is known. */
export interface Fault {
  message: string;
  line?: number;
}

/** A finished run. */
export interface Run extends Results {
  /** The trace file. */
  replay: Uint8Array;
  /** What follows that to give it the log. */
  log: Uint8Array;
  fault?: Fault;
}

/** The frame has no network, so the panel hands it all that a worker is made of. */
export interface Parts {
  script: string;
  wasm: ArrayBuffer;
  python?: Runtime;
}

/** Pyodide's interpreter and its standard library. */
export interface Runtime {
  wasm: ArrayBuffer;
  library: ArrayBuffer;
}

/** One run. */
export interface Job {
  code: string;
  maze: Maze;
  /** The search or the explorer that it is to be checked as, or "" for a blind solver. */
  as: string;
}

/** It comes with the port on which to report. With no job it only starts Python. */
export interface Order {
  job?: Job;
  /** In place of a job, for a JavaScript worker. No code of the reader's is run. */
  question?: Question;
}

/** What a review is of: the mazes that a search is checked on, and its marks so far. */
export interface Question {
  as: string;
  mazes: Maze[];
  marks: Verdict[];
}

/** What a worker is given with its first order. */
export interface Tools {
  referee: WebAssembly.Module;
  python?: Runtime;
}

/** `lifeline` is explained in lifeline.ts. */
export type WorkerOrder = Order & Partial<Tools> & { lifeline: string };

export type Report =
  | { type: "log"; text: string }
  | { type: "ready"; review?: Review }
  /** `spent` says that the run has killed Python. */
  | { type: "done"; run: Run; spent?: boolean }
  | { type: "broken"; message: string };

/** The most lines of console output that one run shows. */
export const maxLogLines = 500;
