// Runs web/share/exporter off the main thread, once.
import { downloadProgram } from "../stage/download";
import { startProgram } from "../stage/go";
import type { ExporterCalls, Order } from "../stage/protocol";
import { playerFiles } from "./player-files";

export type Reply = { done: number } | { problem: string } | { file: Uint8Array<ArrayBuffer> };

const reply = (message: Reply): void => self.postMessage(message);

async function run(order: Order): Promise<void> {
  const [page, wasm] = order.format === "html" ? await playerFiles("offline.html") : [];
  const program = await WebAssembly.compile(await downloadProgram(`export.bin${location.search}`));
  const exporter = await startProgram<ExporterCalls>(program);
  reply({ file: exporter.export(order, (done) => reply({ done }), page, wasm) });
}

self.onmessage = ({ data }: MessageEvent<Order>): void => {
  run(data).catch((error: Error) => reply({ problem: error.message }));
};
