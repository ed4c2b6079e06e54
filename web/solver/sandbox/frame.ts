// The script of the sandboxed frame. A worker inherits the frame's lack of an origin and its ban on the network.

import type { Order, Parts, Report, Tools } from "./messages";

const addressOf = (text: string): string => URL.createObjectURL(new Blob([text], { type: "text/javascript" }));

let script = "";
let tools: Promise<Tools> | undefined;
let worker: Worker | undefined;
let lifeline = "";

addEventListener("message", async ({ source, data, ports: [port] }: MessageEvent<Parts | Order | "stop">) => {
  if (source !== parent) return;
  if (data === "stop") {
    URL.revokeObjectURL(lifeline);
  } else if ("wasm" in data) {
    script = addressOf(data.script);
    tools = WebAssembly.compile(data.wasm).then((referee) => ({ referee, python: data.python }));
  } else if (port) {
    const broken = (message: string): void => port.postMessage({ type: "broken", message } satisfies Report);
    URL.revokeObjectURL(lifeline);
    lifeline = addressOf("");
    const order = { ...data, lifeline };
    try {
      const ready = await tools;
      // Python is too slow to start for each job.
      if (!worker || !ready?.python) {
        worker?.terminate();
        worker = new Worker(script);
        Object.assign(order, ready);
      }
      // The port stays here, since a worker that is refused says so only to this frame.
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }) => port.postMessage(data);
      worker.onerror = (event) => broken(event.message || "the browser refused to start a worker");
      worker.postMessage(order, [port2]);
    } catch (error) {
      broken(String(error));
    }
  }
});
parent.postMessage("started", "*");
