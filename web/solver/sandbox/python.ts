// The page's side of Python: one download, and one sandbox that is kept from run to run, since it is slow to start.

import { counted, fetchFile } from "../../stage/download";
import { messageOf } from "../../stage/errors";
import type { Parts } from "./messages";
import { type Frame, openFrame, runOf, type Sandbox, until } from "./sandbox";

/** How long Python has to heed an interrupt, before its sandbox is replaced. */
const graceMs = 2000;

/** How far Python is from ready. `done` is the fraction that has been fetched. */
export type Progress =
  { phase: "fetching"; done: number } | { phase: "starting" | "ready" } | { phase: "failed"; reason: string };

interface Started {
  frame: Frame;
  discard(): void;
}

export class Python {
  readonly #progress: (progress: Progress) => void;
  #parts: Omit<Parts, "wasm"> | undefined;
  #started: Promise<Started> | undefined;
  /** Settles once the last job has left the sandbox. */
  #idle: Promise<unknown> = Promise.resolve();

  constructor(progress: (progress: Progress) => void) {
    this.#progress = progress;
  }

  /** Fetches and starts Python, unless that has been done. */
  warm(): void {
    this.#start().catch(() => {}); // the progress says why
  }

  /** Aborting `signal` ends the job under way. */
  async open(signal: AbortSignal): Promise<Sandbox> {
    const ready = (): Promise<Started> =>
      until(
        signal,
        this.#idle.then(() => this.#start()),
      );
    await ready();
    return async (job, log) => {
      const { frame, discard } = await ready();
      const work = frame.order({ job }, (text) => signal.aborted || log(text));
      let deadline: ReturnType<typeof setTimeout> | undefined;
      const stop = (): void => {
        frame.interrupt();
        deadline = setTimeout(discard, graceMs);
      };
      signal.addEventListener("abort", stop);
      this.#idle = work
        .then((report) => report.type === "done" && report.spent && discard(), discard)
        .finally(() => {
          clearTimeout(deadline);
          signal.removeEventListener("abort", stop);
        });
      return runOf(await until(signal, work));
    };
  }

  #start(): Promise<Started> {
    this.#started ??= this.#load();
    return this.#started;
  }

  async #load(): Promise<Started> {
    const life = new AbortController();
    try {
      this.#parts ??= await downloadPython((done) => this.#progress({ phase: "fetching", done }));
      this.#progress({ phase: "starting" });
      const frame = await openFrame(this.#parts, life.signal);
      await frame.order({});
      this.#progress({ phase: "ready" });
      const discard = (): void => {
        if (life.signal.aborted) return;
        life.abort();
        this.#started = undefined;
        this.warm();
      };
      return { frame, discard };
    } catch (error) {
      life.abort();
      this.#started = undefined;
      this.#progress({ phase: "failed", reason: messageOf(error) });
      throw error;
    }
  }
}

/** The file is the worker's script, the interpreter and its library, end to end and gzipped. */
export async function downloadPython(progress: (done: number) => void): Promise<Required<Omit<Parts, "wasm">>> {
  const { path, packed, script, wasm, library } = PYTHON;
  progress(0);
  const file = counted(await fetchFile(new URL(SOLVER_FOLDER + path, import.meta.url)), packed, progress);
  const bytes = await new Response(file.pipeThrough(new DecompressionStream("gzip")))
    .arrayBuffer()
    .catch(() => undefined);
  if (bytes?.byteLength !== script + wasm + library) throw new Error("python.bin came damaged or cut short");
  return {
    script: new TextDecoder().decode(bytes.slice(0, script)),
    python: { wasm: bytes.slice(script, script + wasm), library: bytes.slice(script + wasm) },
  };
}
