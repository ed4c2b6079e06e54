// What passes between the page, the marking's frame and its workers.

import type { Attempt, Trial } from "../../stage/protocol";

/** A file of a hand-in's, by its path among the others. */
export interface Source {
  name: string;
  bytes: Uint8Array;
}

/** A worker's first message. The one that is given no snapshot makes it, and runs nobody's code. */
export interface Tools {
  referee: WebAssembly.Module;
  python: { wasm: WebAssembly.Module; library: ArrayBuffer };
  snapshot?: Uint8Array;
}

/** `modules` are the names in Python's own library. */
export interface Warmed {
  snapshot: Uint8Array;
  modules: string[];
}

/** One run of a hand-in. */
export interface Order {
  trial: Trial;
  files: Source[];
}

export type Report =
  | { type: "ready"; modules: string[] }
  /** The student's code is about to run, so whatever goes wrong from now on is its doing. */
  | { type: "started" }
  /** It has used a little more of its processor time. */
  | { type: "working" }
  /** `spent` says that the worker can make no more runs. */
  | { type: "done"; attempt: Partial<Attempt>; spent: boolean }
  | { type: "broken"; message: string }
  /** From the frame, once a second. */
  | { type: "beat" };
