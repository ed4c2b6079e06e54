// The interface of web/sandbox/main.go. A null answer means that the referee has ended the run.

import "wasm_exec";

export interface Place {
  x: number;
  y: number;
  z: number;
}

/** What a solver is told. Only a wall maze has goals. */
export interface Briefing {
  size: Place;
  start: Place;
  goals?: Place[];
}

export type Landing = [x: number, y: number, z: number, bumped: boolean, arrived: boolean];

export interface Failure {
  error: string;
}

export interface Referee {
  start(name: string, file: string, as: string): Briefing | Failure;
  /** Runs a command of the line protocol. */
  ask(line: string): string | null;
  walk(dx: number, dy: number, dz: number): Landing | null;
  drive(side: number): Landing | null;
  wall(side: number): boolean | null;
  reason(text: string): void;
  label(x: number, y: number, z: number, text: string): void;
  /** `results` is the JSON of a Run, but for its replay and fault. */
  finish(failure: string | undefined): { results: string; replay: Uint8Array } | Failure;
}

/** Starts the Go program, and takes its one global out of the script's sight. */
export async function startReferee(module: WebAssembly.Module): Promise<Referee> {
  const scope = globalThis as { lamplessReferee?: Referee };
  const go = new Go();
  void go.run(await WebAssembly.instantiate(module, go.importObject));
  const referee = scope.lamplessReferee;
  delete scope.lamplessReferee;
  if (!referee) throw new Error("the referee did not start");
  const guarded = Object.entries(referee).map(([name, method]) => [name, withStackRoom(method)]);
  return Object.fromEntries(guarded) as Referee;
}

const ballast: undefined[] = Array.from({ length: 6000 });
const ignore = (): void => {};

/**
 * An endless recursion would overflow the stack where it is deepest, inside Go, which does not survive that.
 * Pushing some 48 kB of arguments first makes it overflow here instead, as an ordinary error.
 */
function withStackRoom(method: (...args: unknown[]) => unknown): typeof method {
  return (...args) => {
    Reflect.apply(ignore, undefined, ballast);
    return method(...args);
  };
}
