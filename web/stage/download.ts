/** Fetches the WASM from beside the present document. progress is told the fraction that has come. */
export async function downloadWasm(progress: (done: number) => void = () => {}): Promise<ArrayBuffer> {
  const response = await fetch(WASM_PATH);
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status} for lampless.wasm`);
  // Content-Length would not do: it counts compressed bytes, and the stream does not.
  let received = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, out) {
      received += chunk.length;
      progress(Math.min(received / WASM_BYTES, 1));
      out.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter)).arrayBuffer();
}
