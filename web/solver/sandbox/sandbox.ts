// The page's side of the sandbox.

import { downloadProgram } from "../../stage/download";
import { type Job, maxLogLines, type Order, type Parts, type Report, type Run } from "./messages";

const policy = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' blob:; worker-src blob:";

const greetingMs = 5000;

type Log = (text: string) => void;
type LastReport = Extract<Report, { type: "done" | "ready" }>;

/** Runs one job. Jobs go one after another. */
export type Sandbox = (job: Job, log: Log) => Promise<Run>;

export type Post<Message = unknown> = (message: Message, ...ports: MessagePort[]) => void;

export interface Frame {
  order(order: Order, log?: Log): Promise<LastReport>;
  /** Asks Python to end the job under way. */
  interrupt(): void;
}

let wasm: ArrayBuffer | undefined;

export function downloadReferee(signal?: AbortSignal): Promise<ArrayBuffer> {
  return downloadProgram(new URL(SOLVER_FOLDER + SANDBOX_PATH, import.meta.url), signal);
}

/** Opens a sandbox for JavaScript, which lasts until `signal` aborts. */
export async function openSandbox(signal: AbortSignal): Promise<Sandbox> {
  const frame = await openFrame({ script: WORKER_SCRIPT }, signal);
  return async (job, log) => runOf(await frame.order({ job }, log));
}

export function runOf(report: LastReport): Run {
  if (report.type !== "done") throw new Error("the sandbox gave no result");
  return report.run;
}

/** Aborting `signal` removes the frame, which ends even an endless loop, and rejects whatever is under way. */
export async function openFrame(language: Omit<Parts, "wasm">, signal: AbortSignal): Promise<Frame> {
  wasm ??= await downloadReferee(signal);
  const post: Post<Parts | Order | "stop"> = await mountFrame(FRAME_SCRIPT, signal);
  post({ ...language, wasm });

  return {
    interrupt: () => post("stop"),
    order(order, log = () => {}) {
      const { port1, port2 } = new MessageChannel();
      post(order, port2);
      return until(signal, hear(port1, log)).finally(() => port1.close());
    },
  };
}

/** Runs a script in a frame with no origin and no network, until `signal` aborts. */
export async function mountFrame(script: string, signal: AbortSignal): Promise<Post> {
  signal.throwIfAborted();
  const frame = document.createElement("iframe");
  frame.hidden = true;
  frame.sandbox.add("allow-scripts");
  frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${policy}"><script>${script}</script>`;
  signal.addEventListener("abort", () => frame.remove());
  const started = greeting(frame, signal);
  document.body.append(frame);
  await until(signal, started);
  // The frame has no origin to name.
  return (message, ...ports) => frame.contentWindow?.postMessage(message, "*", ports);
}

/** Waits for some work, and rejects as soon as `signal` aborts. */
export function until<T>(signal: AbortSignal, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener("abort", abort);
    work.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}

/** Waits for the frame's script, which a host's own policy may forbid. It greets as it starts, so before the frame has loaded. */
function greeting(frame: HTMLIFrameElement, signal: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    addEventListener("message", ({ source }) => source === frame.contentWindow && resolve(), { signal });
    frame.onload = () => setTimeout(() => reject(new Error("the browser refused to start the sandbox")), greetingMs);
  });
}

/** The script shares its worker with the reporter, so a report is only ever shown as text. */
function hear(port: MessagePort, log: Log): Promise<LastReport> {
  let lines = 0;
  return new Promise((resolve, reject) => {
    port.onmessage = ({ data }: MessageEvent<Report>): void => {
      if (data.type === "broken") reject(new Error(data.message));
      else if (data.type !== "log") resolve(data);
      else if (lines++ <= maxLogLines) log(String(data.text));
    };
  });
}
