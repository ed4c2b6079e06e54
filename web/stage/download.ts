// A plain host compresses nothing, so each program lies there packed by programs.mjs, and is unpacked here as it comes.
import xz from "xz-decompress";

type Progress = (done: number) => void;

/** Fetches the main program, from beside the present document, for `WebAssembly.compileStreaming`. */
export async function streamWasm(progress: Progress): Promise<Response> {
  const program = counted(new xz.XzReadableStream(await fetchFile(WASM_PATH)), WASM_BYTES, progress);
  return new Response(program, { headers: { "Content-Type": "application/wasm" } });
}

/** Fetches any of the site's programs, and unpacks it. */
export async function downloadProgram(address: string | URL, signal?: AbortSignal): Promise<ArrayBuffer> {
  return unpack(await fetchFile(address, signal)).catch(() => {
    signal?.throwIfAborted();
    throw new Error(`${nameOf(address)} came damaged or cut short`);
  });
}

export function unpack(packed: ReadableStream<Uint8Array>): Promise<ArrayBuffer> {
  return new Response(new xz.XzReadableStream(packed)).arrayBuffer();
}

/** Fetches one of the site's files as it is, or says why it cannot. */
export async function fetchFile(
  address: string | URL,
  signal?: AbortSignal,
): Promise<ReadableStream<Uint8Array<ArrayBuffer>>> {
  const response = await fetch(address, { signal }).catch(() => {
    signal?.throwIfAborted();
    throw new Error(`${nameOf(address)} could not be fetched${whyUnreachable()}`);
  });
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status} for ${nameOf(address)}`);
  return response.body;
}

/** Passes bytes on, and tells what fraction of a total has gone by. */
export function counted<Chunk extends Uint8Array>(
  bytes: ReadableStream<Chunk>,
  total: number,
  progress: Progress,
): ReadableStream<Chunk> {
  let received = 0;
  return bytes.pipeThrough(
    new TransformStream({
      transform(chunk, out) {
        received += chunk.length;
        progress(Math.min(received / total, 1));
        out.enqueue(chunk);
      },
    }),
  );
}

const nameOf = (address: string | URL): string => new URL(address, location.href).href.replace(/\?.*/, "");

function whyUnreachable(): string {
  if (location.protocol === "file:") return ", since a browser loads it only from a web server";
  return self.origin === "null" ? ", since this page is in a sandbox without allow-same-origin" : "";
}
