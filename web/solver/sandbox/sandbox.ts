// The page's side of the sandbox.

import { downloadProgram } from "../../stage/download";
import { type Job, maxLogLines, type Parts, type Report, type Run } from "./messages";

const policy = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' blob:; worker-src blob:";

const greetingMs = 5000;

/** Runs one job. Jobs go one after another. */
export type Sandbox = (job: Job, log: (text: string) => void) => Promise<Run>;

let wasm: ArrayBuffer | undefined;

async function download(signal: AbortSignal): Promise<ArrayBuffer> {
  const bytes = await downloadProgram(new URL(SANDBOX_PATH, import.meta.url), signal);
  if (!WebAssembly.validate(bytes)) throw new Error("sandbox.wasm came damaged");
  return bytes;
}

/** Aborting `signal` removes the sandbox, which ends even an endless loop, and rejects whatever is under way. */
export async function openSandbox(signal: AbortSignal): Promise<Sandbox> {
  const aborted = new Promise<never>((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
  aborted.catch(() => {}); // it is no fault if nothing is under way
  wasm ??= await download(signal);
  signal.throwIfAborted();

  const frame = document.createElement("iframe");
  frame.hidden = true;
  frame.sandbox.add("allow-scripts");
  frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${policy}"><script>${FRAME_SCRIPT}</script>`;
  signal.addEventListener("abort", () => frame.remove());
  const started = greeting(frame, signal);
  document.body.append(frame);
  await Promise.race([started, aborted]);
  frame.contentWindow?.postMessage({ script: WORKER_SCRIPT, wasm } satisfies Parts, "*"); // the frame has no origin to name

  return async (job, log) => {
    const { port1, port2 } = new MessageChannel();
    frame.contentWindow?.postMessage(job, "*", [port2]);
    try {
      return await Promise.race([hear(port1, log), aborted]);
    } finally {
      port1.close();
    }
  };
}

/** Waits for the frame's script, which a host's own policy may forbid. It greets as it starts, so before the frame has loaded. */
function greeting(frame: HTMLIFrameElement, signal: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    addEventListener("message", ({ source }) => source === frame.contentWindow && resolve(), { signal });
    frame.onload = () => setTimeout(() => reject(new Error("the browser refused to start the sandbox")), greetingMs);
  });
}

/** The script shares its worker with the reporter, so a report is only ever shown as text. */
function hear(port: MessagePort, log: (text: string) => void): Promise<Run> {
  let lines = 0;
  return new Promise((resolve, reject) => {
    port.onmessage = ({ data }: MessageEvent<Report>): void => {
      if (data.type === "done") resolve(data.run);
      else if (data.type === "broken") reject(new Error(data.message));
      else if (lines++ <= maxLogLines) log(String(data.text));
    };
  });
}
