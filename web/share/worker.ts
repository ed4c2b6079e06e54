// Runs web/share/exporter off the main thread, once.
import { downloadPacked, downloadProgram } from "../stage/download";
import { startProgram } from "../stage/go";
import type { ExporterCalls, Order } from "../stage/protocol";

export type Reply = { done: number } | { problem: string } | { file: Uint8Array<ArrayBuffer> };

const reply = (message: Reply): void => self.postMessage(message);

async function player(): Promise<[page: Uint8Array, wasm: Uint8Array]> {
  const [page, wasm] = await Promise.all([fetch("offline.html"), downloadPacked()]);
  if (!page.ok) throw new Error(`the server answered ${page.status} for offline.html`);
  return [new Uint8Array(await page.arrayBuffer()), new Uint8Array(wasm)];
}

async function run(order: Order): Promise<void> {
  const [page, wasm] = order.format === "html" ? await player() : [];
  const program = await WebAssembly.compile(await downloadProgram(`export.wasm${location.search}`));
  const exporter = await startProgram<ExporterCalls>(program);
  reply({ file: exporter.export(order, (done) => reply({ done }), page, wasm) });
}

self.onmessage = ({ data }: MessageEvent<Order>): void => {
  run(data).catch((error: Error) => reply({ problem: error.message }));
};
