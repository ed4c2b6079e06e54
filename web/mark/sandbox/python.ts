// Nothing that a worker says is trusted: its lines are played again by the judge.

import { until } from "../../solver/sandbox/sandbox";
import type { Attempt } from "../../stage/protocol";
import type { Order, Report } from "./messages";

/** What a second of work takes from a run's patience. Its own meter should stop it long before that is used up. */
const workingSecond = 0.1;

/** The frame has died, or the machine is out of memory. Any of the runs under way may be the cause. */
export class Crash extends Error {}

/** One hand-in's worker, which is replaced whenever a run kills it. */
export class Python {
  readonly #connect: () => MessagePort;
  readonly #beats: EventTarget;
  readonly #signal: AbortSignal;
  #port: MessagePort | undefined;

  constructor(connect: () => MessagePort, beats: EventTarget, signal: AbortSignal) {
    [this.#connect, this.#beats, this.#signal] = [connect, beats, signal];
  }

  /** It rejects with a Crash, or for what is no fault of the hand-in's. */
  async run(order: Order): Promise<Partial<Attempt>> {
    const used = this.#port !== undefined;
    try {
      return await this.#try(order, used);
    } catch (error) {
      this.end();
      // An earlier run may have left the worker unfit.
      if (used && !this.#signal.aborted && !(error instanceof Crash)) return this.run(order);
      throw error;
    }
  }

  end(): void {
    this.#port?.postMessage("end");
    this.#port = undefined;
  }

  #try(order: Order, used: boolean): Promise<Partial<Attempt>> {
    const port = this.#port ?? this.#connect();
    this.#port = port;
    const patience = order.trial.patience || Infinity;
    const over = new AbortController();
    const attempt = new Promise<Partial<Attempt>>((resolve, reject) => {
      let [started, working, waited] = [false, false, 0];
      const finish = (attempt: Partial<Attempt>, spent: boolean): void => {
        if (spent) this.end();
        resolve(attempt);
      };
      const beat = (): void => {
        // A new worker has all the time that it needs to start.
        if (started || used) waited += working ? workingSecond : 1;
        working = false;
        if (waited <= patience) return;
        if (started) finish({ end: "stalled" }, true);
        else reject(new Error("Python does not answer"));
      };
      this.#beats.addEventListener("beat", beat, { signal: over.signal });
      port.onmessage = ({ data }: MessageEvent<Report>): void => {
        if (data.type === "started" && !started) [started, waited] = [true, 0];
        else if (data.type === "working") working = true;
        else if (data.type === "done") finish(wellFormed(data.attempt), data.spent);
        else if (data.type === "broken") reject(started ? new Crash(data.message) : new Error(data.message));
      };
      port.postMessage(order);
    });
    return until(this.#signal, attempt).finally(() => over.abort());
  }
}

/** The judge would refuse any other, and that would stop the whole class. */
function wellFormed({ lines, printed, end, line = 0, message }: Partial<Attempt>): Partial<Attempt> {
  const text = <T>(value: T): T | undefined => (typeof value === "string" ? value : undefined);
  return { lines: text(lines), printed: text(printed), end: text(end), message: text(message), line: Number(line) | 0 };
}
