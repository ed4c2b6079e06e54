declare module "*.txt" {
  const text: string;
  export default text;
}

/** Set by bundle.mjs: the scripts of the sandbox's frame and workers, and the address of its WASM. */
declare const FRAME_SCRIPT: string;
declare const WORKER_SCRIPT: string;
declare const SANDBOX_PATH: string;
/** The way from a script to the folder of the sandbox's files. */
declare const SOLVER_FOLDER: string;

/** Set by bundle.mjs: the address of Python's one file, its size, and the sizes of its parts when unpacked. */
declare const PYTHON: { path: string; packed: number; script: number; wasm: number; library: number };

declare module "*.py" {
  const text: string;
  export default text;
}

declare module "pyodide/pyodide.asm.mjs" {
  const create: import("pyodide").PyodideConfig["createPyodideModule"];
  export default create;
}
