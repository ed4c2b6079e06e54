// The page's side of the marking's sandbox.

import type { Parts } from "../../solver/sandbox/messages";
import { mountFrame, type Post, until } from "../../solver/sandbox/sandbox";
import type { Report } from "./messages";
import { Crash, Python } from "./python";

/** The seconds without a beat after which the frame is taken to have crashed. */
const longestSilence = 30;

export class Sandbox {
  /** The names in Python's own library. */
  modules: string[] = [];
  readonly #life = new AbortController();
  readonly #beats = new EventTarget();
  #post: Post = () => {};

  /** It lasts until it crashes, is closed, or `signal` aborts. */
  static async open(parts: Required<Parts>, signal: AbortSignal): Promise<Sandbox> {
    const sandbox = new Sandbox();
    signal.throwIfAborted();
    signal.addEventListener("abort", () => sandbox.#life.abort(signal.reason));
    await sandbox.#start(parts).catch((error) => {
      sandbox.close();
      throw error;
    });
    return sandbox;
  }

  close(): void {
    this.#life.abort();
  }

  /** Returns a Python for one hand-in, which no other has used or will. */
  lend(): Python {
    const connect = (): MessagePort => {
      const { port1, port2 } = new MessageChannel();
      this.#post("worker", port2);
      return port1;
    };
    return new Python(connect, this.#beats, this.#life.signal);
  }

  async #start(parts: Required<Parts>): Promise<void> {
    const { signal } = this.#life;
    this.#post = await mountFrame(MARKING_FRAME_SCRIPT, signal);
    const { port1, port2 } = new MessageChannel();
    this.#post(parts, port2);
    // Both clocks count their turns, so neither runs while the machine sleeps.
    let [silence, beatAt] = [0, 0];
    const watch = setInterval(
      () => ++silence > longestSilence && this.#life.abort(new Crash("the sandbox crashed")),
      1000,
    );
    signal.addEventListener("abort", () => clearInterval(watch));
    const ready = new Promise<string[]>((resolve, reject) => {
      port1.onmessage = ({ data }: MessageEvent<Report>): void => {
        silence = 0;
        if (data.type === "ready") resolve(data.modules);
        else if (data.type === "broken") reject(new Error(`Python did not start: ${data.message}`));
        else if (performance.now() - beatAt > 500) {
          // Beats pile up while the page is held by a dialog, and must not overtake the report of a run that ended meanwhile.
          beatAt = performance.now();
          this.#beats.dispatchEvent(new Event("beat"));
        }
      };
    });
    this.modules = await until(signal, ready);
  }
}
