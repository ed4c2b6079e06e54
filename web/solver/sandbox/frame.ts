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
    const broken = (message: string): void => port.postMessage({ type: "broken", message } satisfies Report);
    worker?.terminate();
    try {
      const job = { ...data, module: await module };
      worker = new Worker(script);
      // The port stays here, since a worker that is refused says so only to this frame.
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }) => port.postMessage(data);
      worker.onerror = (event) => broken(event.message || "the browser refused to start a worker");
      worker.postMessage(job, [port2]);
    } catch (error) {
      broken(String(error));
    }
  }
});
parent.postMessage("started", "*");
