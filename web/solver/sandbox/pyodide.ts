// Starts Pyodide in a classic worker with no network, from bytes.

import { loadPyodide, type PyodideConfig, type PyodideInterface } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";

/** Never asked for. Without it Pyodide would take packages from a public host. */
const nowhere = "https://python.invalid/";
const sigint = 2;

/** Pyodide fetches its two files, and only warns if one will not start. So those two steps are stood in for. */
export async function startPyodide(
  { wasm, library }: { wasm: ArrayBuffer | WebAssembly.Module; library: ArrayBuffer },
  options: PyodideConfig = {},
): Promise<PyodideInterface> {
  const module = wasm instanceof WebAssembly.Module ? wasm : await WebAssembly.compile(wasm);
  const [{ fetch }, { instantiateStreaming }] = [globalThis, WebAssembly];
  try {
    return await new Promise((resolve, reject) => {
      globalThis.fetch = async () => new Response(library);
      WebAssembly.instantiateStreaming = (_, imports) => {
        const instance = WebAssembly.instantiate(module, imports).then((instance) => ({ instance, module }));
        instance.catch(reject);
        return instance;
      };
      loadPyodide({
        createPyodideModule,
        indexURL: nowhere,
        packageBaseUrl: nowhere,
        lockFileContents: JSON.stringify({ info, packages: {} }),
        stdin: () => null,
        env: { PYTHONHASHSEED: "0" },
        ...options,
      }).then(resolve, reject);
    });
  } finally {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}

/**
 * Python reads this "buffer" every few instructions. It is interrupted again and again, for code that catches
 * everything. In WebKit, those reads are also what lets a loop be ended from outside.
 */
export function interruptWhen(python: PyodideInterface, due: () => boolean): void {
  const signal = (): number => (due() ? sigint : 0);
  python.setInterruptBuffer(Object.defineProperty({}, 0, { get: signal, set() {} }) as Int32Array);
}

/** The browser's stack is far smaller than a process's, and Python does not survive reaching its end. */
export function lastWords(error: unknown): string {
  const text = String(error).trim().split("\n").pop() ?? "";
  return /call stack|recursion/i.test(text) ? "RecursionError: the calls went too deep for a browser" : text;
}
