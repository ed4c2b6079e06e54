// Starts Pyodide in a classic worker with no network, from bytes.

import { loadPyodide, type PyodideInterface } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import type { Runtime } from "./messages";

/** Never asked for. Without it Pyodide would take packages from a public host. */
const nowhere = "https://python.invalid/";

/** Pyodide fetches its two files, and only warns if one will not start. So those two steps are stood in for. */
export async function startPyodide({ wasm, library }: Runtime): Promise<PyodideInterface> {
  const [{ fetch }, { instantiateStreaming }] = [globalThis, WebAssembly];
  try {
    return await new Promise((resolve, reject) => {
      globalThis.fetch = async () => new Response(library);
      WebAssembly.instantiateStreaming = (_, imports) => {
        const instance = WebAssembly.instantiate(wasm, imports);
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
      }).then(resolve, reject);
    });
  } finally {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}
