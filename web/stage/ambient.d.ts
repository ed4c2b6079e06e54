/** Go's own wasm_exec.js, which defines the global below. */
declare module "wasm_exec" {}

declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

declare module "*.css" {}

/** Set by bundle.mjs: the WASM's address within the site, which changes with its content, and its size. */
declare const WASM_PATH: string;
declare const WASM_BYTES: number;
