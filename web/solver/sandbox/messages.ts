// What passes between the panel, the sandboxed frame and its workers.

import type { Result } from "../../stage/protocol";

/** A maze to run in: the text of a file or, where that is "", an ID. */
export interface Maze {
  name: string;
  file: string;
}

/** A Score of web/sandbox/internal/session. */
export interface Score extends Result {
  toGoal: number;
  label: string;
}

/** Something wrong with the script, and where, if that is known. */
export interface Fault {
  message: string;
  line?: number;
}

/** A finished run. */
export interface Run {
  result: Score;
  /** How a built-in solver fares in the same maze. */
  rival: Score;
  /** How it went, in words. */
  verdict: string;
  /** The trace file. */
  replay: Uint8Array;
  fault?: Fault;
}

/** The frame has no network, so the panel hands it all that a worker is made of. */
export interface Parts {
  script: string;
  wasm: ArrayBuffer;
}

/** One run. It comes with the port on which to report. */
export interface Job {
  code: string;
  maze: Maze;
}

export type Report = { type: "log"; text: string } | { type: "done"; run: Run } | { type: "broken"; message: string };

/** The most lines of console output that one run shows. */
export const maxLogLines = 500;
