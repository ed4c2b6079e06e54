// The worker that holds one hand-in's Python. Each run begins from the same memory and the same files, as a forked process does.

import type { PyodideInterface } from "pyodide";
import { installHarness } from "../../solver/sandbox/harness";
import { startPyodide } from "../../solver/sandbox/pyodide";
import { startReferee } from "../../solver/sandbox/referee";
import type { RefereeCalls, Trial } from "../../stage/protocol";
import { Folder } from "./folder";
import { freezeGlobals, limitFiles, limitMemory } from "./limits";
import marking from "./marking.py";
import type { Order, Report, Tools, Warmed } from "./messages";
import { Run } from "./run";

/** What marking.py's `prepare` returns. */
type RunOnce = (send: Run["send"], blame: Run["blame"]) => void;

/** Python's library comes as source, so what many hand-ins import is compiled once for all. */
const warmUp = `
import array, bisect, dataclasses, decimal, fractions, heapq, numbers, pprint, queue, random, statistics, typing, unittest
import lampless_marking, sys
" ".join(sys.stdlib_module_names)`;

const report: (message: Report | Warmed) => void = postMessage.bind(globalThis);
const broken = (error: unknown): void => report({ type: "broken", message: String(error) });

let machine: Promise<Machine> | undefined;

function hear(event: MessageEvent<Tools | Order>): void {
  event.stopImmediatePropagation(); // an order has the maze in it
  const { data } = event;
  if ("trial" in data) machine?.then((started) => started.run(data)).catch(broken);
  else if (data.snapshot) machine = start(data);
  else makeSnapshot(data).then(report, broken);
}

addEventListener("message", hear, { capture: true });
// What a hand-in leaves to go wrong later is no fault of the machine's.
for (const type of ["error", "unhandledrejection"]) addEventListener(type, (event) => event.preventDefault());

async function makeSnapshot(tools: Tools): Promise<Warmed> {
  const python = await startPyodide(tools.python, { _makeSnapshot: true, jsglobals: {} });
  installHarness(python);
  python.FS.writeFile("lampless_marking.py", marking);
  const modules: string = python.runPython(warmUp);
  return { modules: modules.split(" "), snapshot: python.makeMemorySnapshot() };
}

async function start(tools: Tools): Promise<Machine> {
  const [referee, python] = await Promise.all([
    startReferee(tools.referee),
    startPyodide(tools.python, { _loadSnapshot: tools.snapshot, jsglobals: {} }),
  ]);
  return new Machine(referee, python);
}

class Machine {
  readonly #referee: RefereeCalls;
  readonly #python: PyodideInterface;
  readonly #prepare: (path: string, search: string, ownFirst: boolean) => RunOnce;
  readonly #folder: Folder;
  readonly #renewFiles: () => void;
  /** Python's memory before it has seen any hand-in. */
  readonly #clean: Uint8Array;
  /** Every one is kept, since a proxy that is collected would write to memory that has been put back. */
  readonly #prepared: { key: string; runOnce: RunOnce; memory: Uint8Array }[] = [];
  #starved = false;

  constructor(referee: RefereeCalls, python: PyodideInterface) {
    [this.#referee, this.#python] = [referee, python];
    installHarness(python); // since a snapshot holds no files
    this.#prepare = python.pyimport("lampless_marking").prepare;
    this.#folder = new Folder(python.FS);
    this.#renewFiles = limitFiles(python);
    this.#clean = this.#memory.slice();
    limitMemory(() => {
      this.#starved = true;
    });
    freezeGlobals();
  }

  get #memory(): Uint8Array {
    return (this.#python as unknown as { _module: { HEAPU8: Uint8Array } })._module.HEAPU8;
  }

  run({ trial, files }: Order): void {
    this.#referee.start(trial.maze, trial.mazeFile, trial.search, trial.moves, trial.estimate, trial.sense);
    this.#renewFiles();
    this.#folder.empty();
    const { PythonError } = this.#python.ffi; // which cannot be read once Python has died
    report({ type: "started" });
    const run = new Run(this.#python, this.#referee, trial.seconds, this.#folder, (message) => {
      if (this.#starved) broken("out of memory");
      else report(message);
    });
    try {
      const runOnce = this.#rewind(trial, this.#folder.fill(files, trial.script));
      this.#renewFiles();
      run.begin();
      runOnce(run.send, run.blame);
      run.end();
    } catch (error) {
      run.endWith(error, !(error instanceof PythonError));
    }
  }

  /** Puts Python back to where it had just compiled the hand-in. */
  #rewind({ search, ownFirst }: Trial, path: string): RunOnce {
    const [key, last] = [JSON.stringify([path, search, ownFirst]), this.#prepared.at(-1)];
    if (last?.key === key) {
      this.#memory.set(last.memory);
      return last.runOnce;
    }
    if (last) last.memory = this.#clean;
    this.#memory.set(this.#clean);
    const runOnce = this.#prepare(path, search, ownFirst);
    this.#prepared.push({ key, runOnce, memory: this.#memory.slice() });
    return runOnce;
  }
}
