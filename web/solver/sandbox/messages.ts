// What passes between the panel, the sandboxed frame and its workers.

/** A maze to run in: the text of a file or, with none, an ID. */
export interface Maze {
  name: string;
  file?: string | undefined;
}

/** The fields of `lampless solve --json` that the panel shows. */
export interface Result {
  maze: string;
  solver: string;
  outcome: "solved" | "no-way-out" | "gave-up" | "limit" | "failed";
  moves: number;
  bumps: number;
  shortest: number;
  fatal_move?: number;
  detail?: string;
}

/** Something wrong with the script, and where, if that is known. */
export interface Fault {
  message: string;
  line?: number;
}

/** A finished run. */
export interface Run {
  result: Result;
  /** How a built-in solver fares in the same maze. */
  rival: Result;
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
