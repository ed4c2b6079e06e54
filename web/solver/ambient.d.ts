declare module "*.txt" {
  const text: string;
  export default text;
}

/** Set by bundle.mjs: the scripts of the sandbox's frame and workers, and the address of its WASM. */
declare const FRAME_SCRIPT: string;
declare const WORKER_SCRIPT: string;
declare const SANDBOX_PATH: string;
