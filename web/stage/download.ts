// A plain host compresses nothing, so each program lies there packed as well, and is unpacked here as it comes.
import xz from "xz-decompress";

type Progress = (done: number) => void;

/** A packed file's first byte tells what unpacks it. WebAssembly's is 0. */
const unpackers = new Map<number | undefined, (packed: ReadableStream) => ReadableStream<Uint8Array>>([
  [0xfd, (packed) => new xz.XzReadableStream(packed)],
  [0x1f, (packed) => packed.pipeThrough(new DecompressionStream("gzip"))],
]);

/**
 * Fetches the main program, from beside the present document, for `WebAssembly.compileStreaming`.
 * progress is told the fraction that has come.
 */
export async function streamWasm(progress: Progress): Promise<Response> {
  let received = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, out) {
      received += chunk.length;
      progress(received / WASM_BYTES);
      out.enqueue(chunk);
    },
  });
  const program = await unpacking(await fetchProgram(WASM_PATH));
  return new Response(program.pipeThrough(counter), { headers: { "Content-Type": "application/wasm" } });
}

/** Fetches the main program in a form that is small, and that `unpack` takes. */
export async function downloadPacked(): Promise<ArrayBuffer> {
  const bytes = await (await fetchProgram(WASM_PATH)).arrayBuffer();
  if (unpackers.has(new Uint8Array(bytes)[0])) return bytes;
  return new Response(new Response(bytes).body?.pipeThrough(new CompressionStream("gzip"))).arrayBuffer();
}

/** Fetches any of the site's programs, and unpacks it. */
export async function downloadProgram(address: string | URL, signal?: AbortSignal): Promise<ArrayBuffer> {
  return unpack(await (await fetchProgram(address, signal)).arrayBuffer());
}

/** Bytes that are not packed come back as they are. */
export async function unpack(bytes: ArrayBuffer): Promise<ArrayBuffer> {
  return new Response(await unpacking(new Response(bytes))).arrayBuffer();
}

async function unpacking({ body }: Response): Promise<ReadableStream<Uint8Array>> {
  const [sample, whole] = (body ?? new Blob().stream()).tee();
  const reader = sample.getReader();
  const { value: first } = await reader.read();
  reader.cancel().catch(() => {}); // whole meets the same fault
  return unpackers.get(first?.[0])?.(whole) ?? whole;
}

/** Asks for NAME.wasm.xz, and then for NAME.wasm, since some hosts refuse archives or answer for them with a page. */
async function fetchProgram(address: string | URL, signal?: AbortSignal): Promise<Response> {
  const [plain, packed] = [new URL(address, location.href), new URL(address, location.href)];
  packed.pathname += ".xz";
  const first = await fetch(packed, { signal }).catch(() => undefined);
  if (first?.ok && !first.headers.get("Content-Type")?.startsWith("text/html")) return first;
  const name = plain.href.split("?")[0];
  const response = await fetch(plain, { signal }).catch(() => {
    signal?.throwIfAborted();
    throw new Error(`${name} could not be fetched${whyUnreachable()}`);
  });
  if (!response.ok) throw new Error(`the server answered ${response.status} for ${name}`);
  return response;
}

function whyUnreachable(): string {
  if (location.protocol === "file:") return ", since a browser loads it only from a web server";
  return self.origin === "null" ? ", since this page is in a sandbox without allow-same-origin" : "";
}
