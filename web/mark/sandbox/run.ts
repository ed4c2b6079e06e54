import type { PyodideInterface } from "pyodide";
import { interruptWhen, lastWords } from "../../solver/sandbox/pyodide";
import type { Attempt, End, RefereeCalls } from "../../stage/protocol";
import type { Folder } from "./folder";
import type { Report } from "./messages";
import { Meter } from "./meter";

/** The bytes of print that are kept, as by bridge.Tail. */
const tailSize = 4 << 10;
const mostSent = 32 << 20;
/** The seconds that code has to heed an interrupt. One that catches everything loses its worker. */
const grace = 0.2;

/** Records one run of a hand-in, and holds it to its limits. */
export class Run {
  readonly #python: PyodideInterface;
  readonly #referee: RefereeCalls;
  readonly #seconds: number;
  readonly #folder: Folder;
  readonly #report: (message: Report) => void;
  readonly #meter = new Meter();
  readonly #lines: string[] = [];
  #sent = 0;
  #printed = "";
  /** Why and when it was told to stop. `end` is undefined if the referee ended it. */
  #cut: { end?: End; at: number } | undefined;
  #fault: { line: number; message: string } | undefined;
  #ended = false;

  constructor(
    python: PyodideInterface,
    referee: RefereeCalls,
    seconds: number,
    folder: Folder,
    report: (message: Report) => void,
  ) {
    [this.#python, this.#referee, this.#seconds, this.#folder, this.#report] = [
      python,
      referee,
      seconds,
      folder,
      report,
    ];
    const decoder = new TextDecoder();
    const write = (bytes: Uint8Array): number => {
      this.#print(decoder.decode(bytes.slice(-2 * tailSize), { stream: true }));
      return bytes.length;
    };
    python.setStdout({ write });
    python.setStderr({ write });
    interruptWhen(python, () => false);
  }

  /** Starts the clock. */
  begin(): void {
    interruptWhen(this.#python, () => this.#isDue());
  }

  /** The referee beside the code only answers it. It returns undefined once the run is over. */
  readonly send = (line: string): string | undefined => {
    if (typeof line !== "string") throw new TypeError("a command is text");
    this.#sent += line.length + 1;
    if (this.#sent > mostSent) this.#stop("flooded");
    if (this.#cut) return undefined;
    this.#lines.push(line);
    const reply = this.#referee.ask(line) ?? undefined;
    if (reply === undefined) this.#stop();
    return reply;
  };

  /** Takes the first thing that went wrong. */
  readonly blame = (line: number, message: string, traceback: string): void => {
    if (!this.#fault) this.#print(String(traceback));
    this.#fault ??= { line, message: String(message).slice(0, 1000) };
  };

  /** Ends a run from which an error came out. */
  endWith(error: unknown, died: boolean): void {
    const { status } = error as { status?: number }; // of os._exit
    // A dying Python prints its stack, innermost call first.
    if (status === undefined) this.blame(died ? this.#folder.lineIn(this.#printed) : 0, lastWords(error), "");
    else if (status !== 0) this.blame(0, `the program ended with exit status ${status}`, "");
    this.end(died);
  }

  /** `spent` says that this Python can make no more runs. */
  end(spent = false): void {
    if (this.#ended) return;
    this.#ended = true;
    const printed =
      this.#printed.length > tailSize ? this.#printed.slice(-tailSize).replace(/^.*\n?/, "") : this.#printed;
    const attempt: Partial<Attempt> = {
      lines: this.#lines.join("\n"),
      printed: this.#folder.without(printed),
      end: this.#cut ? this.#cut.end : this.#fault && "failed",
      line: this.#fault?.line,
      message: this.#folder.without(this.#fault?.message ?? ""),
    };
    this.#report({ type: "done", attempt, spent });
    if (!spent) this.#referee.ask("failWith"); // which frees the run
  }

  #print(text: string): void {
    this.#printed = (this.#printed + text).slice(-2 * tailSize);
  }

  #stop(end?: End): void {
    this.#cut ??= { end, at: this.#meter.seconds };
  }

  #isDue(): boolean {
    if (this.#meter.tick()) {
      const { seconds } = this.#meter;
      if (!this.#ended) this.#report({ type: "working" });
      if (this.#seconds > 0 && seconds > this.#seconds) this.#stop("timed-out");
      if (this.#cut && seconds > this.#cut.at + grace) this.end(true);
      return this.#cut !== undefined;
    }
    return false;
  }
}
