// Runs web/share/exporter off the main thread, once.
import "wasm_exec";
import { downloadPacked, downloadProgram, pack } from "../stage/download";
import type { State } from "../stage/protocol";

export type Format = "png" | "svg" | "gif" | "html";

export interface Order {
  format: Format;
  width: number;
  height: number;
  scale: number;
  state: State;
}

export type Reply = { done: number } | { problem: string } | { file: Uint8Array<ArrayBuffer> };

const reply = (message: Reply): void => self.postMessage(message);

async function player(): Promise<{ page: Uint8Array; wasm: Uint8Array }> {
  const [page, wasm] = await Promise.all([fetch("offline.html"), downloadPacked().then(pack)]);
  if (!page.ok) throw new Error(`the server answered ${page.status} for offline.html`);
  return { page: new Uint8Array(await page.arrayBuffer()), wasm: new Uint8Array(wasm) };
}

async function run(order: Order): Promise<void> {
  const lamplessJob = {
    ...(order.format === "html" && (await player())),
    order: JSON.stringify(order),
    progress: (done: number) => reply({ done }),
    fail: (problem: string) => reply({ problem }),
    finish: (file: Uint8Array<ArrayBuffer>) => reply({ file }),
  };
  Object.assign(self, { lamplessJob });
  const go = new Go();
  const program = await downloadProgram(`export.wasm${location.search}`);
  await go.run((await WebAssembly.instantiate(program, go.importObject)).instance);
  throw new Error("the exporter stopped"); // which nobody hears if it has replied
}

self.onmessage = ({ data }: MessageEvent<Order>): void => {
  run(data).catch((error: Error) => reply({ problem: error.message }));
};
