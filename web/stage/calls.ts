import type { Binding, Command, Mode, Overview, Sign, State, Stats, Status, Switch } from "./protocol";

export interface SavedFile {
  name: string;
  /** What the format leaves out. */
  warnings: string[] | null;
  data: Uint8Array<ArrayBuffer>;
}

/**
 * The functions that web/wasm exposes. Another module adds its own with
 * `declare module "../stage/calls" { interface Calls { … } }`.
 */
export interface Calls {
  /** Returns the problem, or "". */
  do(command: Command): string;
  isBound(key: string): boolean;
  bindings(mode: Mode): Binding[];
  say(message: { text: string; problem: boolean }): void;
  status(): Status;
  state(): State;
  overviews(samples: number): Overview[] | null;
  /** The format "" is the one that loses nothing. */
  save(format: string): SavedFile;
  saveRun(run: number): SavedFile;
  switches(): Switch[] | null;
  legend(): Sign[] | null;
  stats(): Stats;
  end(): void;
}

/** A function's argument, and then any bytes that go with it. */
export type Arguments<Name extends keyof Calls> =
  Parameters<Calls[Name]> extends [infer Only] ? [args: Only, data?: Uint8Array] : [args?: null, data?: Uint8Array];
