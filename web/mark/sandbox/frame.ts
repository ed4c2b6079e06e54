// The script of the marking's sandboxed frame. It starts Python once, and then gives each hand-in a new worker with a copy of that.

import type { Parts } from "../../solver/sandbox/messages";
import type { Order, Report, Tools, Warmed } from "./messages";

let script = "";
let tools: Tools | undefined;

addEventListener("message", ({ source, data, ports: [port] }: MessageEvent<Required<Parts> | "worker">) => {
  if (source !== parent || !port) return;
  if (data === "worker") lend(port);
  else warm(data, port).catch((error) => port.postMessage({ type: "broken", message: String(error) } satisfies Report));
});
parent.postMessage("started", "*");

async function warm(parts: Required<Parts>, port: MessagePort): Promise<void> {
  // A background tab's own timers may fire only once a minute.
  spawn("setInterval(postMessage, 1000, 0)").onmessage = () => port.postMessage({ type: "beat" } satisfies Report);
  const [referee, wasm] = await Promise.all([WebAssembly.compile(parts.wasm), WebAssembly.compile(parts.python.wasm)]);
  const cold = { referee, python: { wasm, library: parts.python.library } };
  script = parts.script;
  const worker = spawn(script);
  const { snapshot, modules } = await new Promise<Warmed>((resolve, reject) => {
    worker.onmessage = ({ data }) => (data.snapshot ? resolve(data) : reject(data.message));
    worker.onerror = (event) => reject(event.message || "the browser refused to start a worker");
    worker.postMessage(cold satisfies Tools);
  }).finally(() => worker.terminate());
  tools = { ...cold, snapshot };
  port.postMessage({ type: "ready", modules } satisfies Report);
}

/** Joins a port to a new worker, until the page sends "end". */
function lend(port: MessagePort): void {
  const worker = spawn(script);
  worker.postMessage(tools);
  worker.onmessage = ({ data }) => port.postMessage(data);
  worker.onerror = ({ message }) =>
    port.postMessage({ type: "broken", message: message || "the browser refused to start a worker" } satisfies Report);
  port.onmessage = ({ data }: MessageEvent<Order | "end">) => {
    if (data !== "end") return worker.postMessage(data);
    worker.terminate();
    URL.revokeObjectURL(addresses.get(worker) ?? "");
    port.close();
  };
}

const addresses = new WeakMap<Worker, string>();

/** Each has an address of its own, since a worker can revoke the one that it came from. */
function spawn(text: string): Worker {
  const address = URL.createObjectURL(new Blob([text], { type: "text/javascript" }));
  const worker = new Worker(address, { name: "marking" });
  addresses.set(worker, address);
  return worker;
}
