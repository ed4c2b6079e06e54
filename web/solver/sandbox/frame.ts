// The script of the sandboxed frame. A worker inherits the frame's lack of an origin and its ban on the network.

import type { Job, Parts, Report } from "./messages";

let script = "";
let module: Promise<WebAssembly.Module> | undefined;
let worker: Worker | undefined;

addEventListener("message", async ({ source, data, ports: [port] }: MessageEvent<Parts | Job>) => {
  if (source !== parent) return;
  if ("wasm" in data) {
    script = URL.createObjectURL(new Blob([data.script], { type: "text/javascript" }));
    module = WebAssembly.compile(data.wasm);
  } else if (port) {
    worker?.terminate();
    try {
      const job = { ...data, module: await module };
      worker = new Worker(script);
      worker.postMessage(job, [port]);
    } catch (error) {
      port.postMessage({ type: "broken", message: String(error) } satisfies Report);
    }
  }
});
