// What passes between a <lampless-maze> and its frame. The frame makes a channel and hands one end
// to its parent, so it has no listener that another window could reach.
import type { Memory } from "../stage/memory";
import type { Result, State } from "../stage/protocol";
import type { Key } from "./keys";

/** The attributes that the frame reads. In the plain form they are the fields of its address. */
export const settingNames = [
  "maze",
  "moves",
  "solver",
  "estimate",
  "sense",
  "robot",
  "clock",
  "step",
  "autoplay",
  "speed",
  "loop",
  "controls",
  "layers",
  "camera",
  "theme",
  "mode",
  "label",
] as const;

/** The attributes that say how a file is read, as the flags of the same names do. */
export const readingNames = ["solid", "start", "goal"] as const;

export const attributeNames = ["src", ...readingNames, ...settingNames];

export type ReadingName = (typeof readingNames)[number];

export type SettingName = (typeof settingNames)[number];
export type Settings = Partial<Record<SettingName, string>>;

/** Begins the message about an attribute's value. */
export const faultOf = (name: SettingName): string => `The attribute ${name} `;

/** Stands for the last step of any run. */
export const lastStep = 2 ** 31 - 1;

/** lampless.wasm: compiled, or else unpacked. */
export type Program = WebAssembly.Module | Blob;

/** A maze that no ID names, or a trace. */
export interface MazeFile {
  name: string;
  data: Uint8Array;
  reading?: Partial<Record<ReadingName, string>>;
}

export interface Report {
  step: number;
  playing: boolean;
  steps: number;
  /** The maze has loaded and its solvers have finished. */
  settled: boolean;
  /** For each run whose last step shows. */
  results: (Result | null)[];
}

/** A change to a figure that shows. */
export type Change =
  | { type: "set"; name: SettingName; value: string | undefined }
  | { type: "play"; on: boolean }
  | { type: "seek"; step: number };

export type Request =
  /** With a state, the figure goes on from there, and the settings only say how it looks. */
  | ({ type: "open"; settings: Settings; file: MazeFile | undefined } & Memory)
  | Change
  | { type: "fail"; message: string };

export type ToFrame =
  /** Requests are numbered, so that a report can say which it has heard. */
  | (Request & { serial: number })
  | { type: "sleep"; asleep: boolean }
  /** With no program, this frame is the one to download it. */
  | { type: "program"; program: Program | undefined };

export type FromFrame =
  | { type: "program"; program: Program }
  | { type: "key"; key: Key }
  | { type: "report"; serial: number; report: Report }
  | { type: "state"; serial: number; state: State }
  | { type: "still"; picture: ImageBitmap }
  /** A fatal problem has ended the frame's program. */
  | { type: "problem"; message: string; fatal: boolean };

export const hello = "lampless-frame-1";
/** Marks the frame of a tag. Unlike a query, a name outlasts a host's redirect. */
export const hostedName = "lampless-hosted";
