// A plain host compresses nothing, so each program lies there gzipped as well, and is unpacked here.

type Progress = (done: number) => void;

/** Fetches the main program, from beside the present document, and compiles it as it comes. */
export async function downloadWasm(progress?: Progress): Promise<WebAssembly.Module> {
  const [sample, whole] = (await streamPacked(progress)).tee();
  const reader = sample.getReader();
  const { value: first = new Uint8Array() } = await reader.read();
  reader.cancel().catch(() => {}); // whole meets the same fault
  const program = isGzip(first) ? whole.pipeThrough(new DecompressionStream("gzip")) : whole;
  return WebAssembly.compileStreaming(new Response(program, { headers: { "Content-Type": "application/wasm" } }));
}

/** Fetches the main program as the host has it, which `unpack` takes. */
export async function downloadPacked(progress?: Progress): Promise<ArrayBuffer> {
  return new Response(await streamPacked(progress)).arrayBuffer();
}

/** progress is told the fraction that has come. */
async function streamPacked(progress: Progress = () => {}): Promise<ReadableStream<Uint8Array<ArrayBuffer>>> {
  const { body } = await fetchProgram(WASM_PATH);
  // Content-Length would not do: a host may have the browser unpack the file on its way.
  let [received, total] = [0, 0];
  const counter = new TransformStream<Uint8Array<ArrayBuffer>, Uint8Array<ArrayBuffer>>({
    transform(chunk, out) {
      total ||= isGzip(chunk) ? WASM_GZIPPED_BYTES : WASM_BYTES;
      received += chunk.length;
      progress(Math.min(received / total, 1));
      out.enqueue(chunk);
    },
  });
  return (body ?? new Blob().stream()).pipeThrough(counter);
}

/** Fetches any of the site's programs, and unpacks it. */
export async function downloadProgram(address: string | URL, signal?: AbortSignal): Promise<ArrayBuffer> {
  return unpack(await (await fetchProgram(address, signal)).arrayBuffer());
}

/** Bytes that are not gzipped come back as they are. */
export async function unpack(bytes: ArrayBuffer): Promise<ArrayBuffer> {
  return isGzip(new Uint8Array(bytes)) ? transform(bytes, new DecompressionStream("gzip")) : bytes;
}

/** Bytes that are gzipped come back as they are. */
export async function pack(bytes: ArrayBuffer): Promise<ArrayBuffer> {
  return isGzip(new Uint8Array(bytes)) ? bytes : transform(bytes, new CompressionStream("gzip"));
}

/** Asks for NAME.wasm.gz, and then for NAME.wasm, since some hosts refuse archives or answer for them with a page. */
async function fetchProgram(address: string | URL, signal?: AbortSignal): Promise<Response> {
  const [plain, packed] = [new URL(address, location.href), new URL(address, location.href)];
  packed.pathname += ".gz";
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

/** WebAssembly begins with a 0, so one byte tells. */
function isGzip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f;
}

function transform(bytes: ArrayBuffer, by: CompressionStream | DecompressionStream): Promise<ArrayBuffer> {
  return new Response(new Response(bytes).body?.pipeThrough(by)).arrayBuffer();
}
