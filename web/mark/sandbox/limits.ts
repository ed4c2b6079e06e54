// What keeps one hand-in from using up the machine, or from reaching the referee that shares its worker.

import type { PyodideInterface } from "pyodide";

/** Python's objects are half the size here, so this holds as much as the 1 GiB of `lampless grade`. */
const mostMemory = 512 << 20;
const mostWritten = 128 << 20;
const pageSize = 1 << 16;

/** Past the limit Python gets a MemoryError. `starved` is called if the machine refuses before that. */
export function limitMemory(starved: () => void): void {
  const { grow } = WebAssembly.Memory.prototype;
  // Go grows its memory from within, so this is Python's alone.
  WebAssembly.Memory.prototype.grow = function (pages: number): number {
    if (this.buffer.byteLength + pages * pageSize > mostMemory) throw new RangeError("past the limit");
    try {
      return grow.call(this, pages);
    } catch (error) {
      starved();
      throw error;
    }
  };
}

/** Files are held in memory too. It returns a function that renews the allowance. */
export function limitFiles({ FS, ERRNO_CODES }: PyodideInterface): () => void {
  let written = 0;
  const { write } = FS;
  FS.write = (...args: [stream: { node: { mode: number } }, from: unknown, offset: number, length: number]) => {
    const [{ node }, , , length] = args;
    if (FS.isFile(node.mode)) {
      written += length;
      if (written > mostWritten) throw new FS.ErrnoError(ERRNO_CODES.ENOSPC);
    }
    return write(...args);
  };
  return () => {
    written = 0;
  };
}

/**
 * Python can reach JavaScript's built-in objects, and by replacing a method it would be handed whatever that is called on:
 * the referee's memory, with the maze in it, or the clock. So all that can be reached from the global object is frozen.
 */
export function freezeGlobals(): void {
  Object.assign(globalThis, { postMessage: null, Worker: null });
  const unnamed = [[].values(), new Map().values(), new Set().values(), ""[Symbol.iterator]()];
  const found = new Set<unknown>([globalThis, performance, ...unnamed]);
  for (const value of found) {
    if (Object(value) !== value) continue;
    found.add(Object.getPrototypeOf(value));
    for (const key of Reflect.ownKeys(value as object)) {
      const { value: part, get, set } = Object.getOwnPropertyDescriptor(value, key) ?? {};
      found.add(part).add(get).add(set);
    }
    if (value === globalThis || value === Error) pin(value as object);
    else Object.freeze(value);
  }
}

/** Freezes the properties that hold objects. Pyodide sets Error.stackTraceLimit, and the global object cannot be frozen whole. */
function pin(object: object): void {
  Reflect.preventExtensions(object);
  for (const [key, { value, configurable }] of Object.entries(Object.getOwnPropertyDescriptors(object))) {
    if (!configurable || typeof value === "number") continue;
    Object.defineProperty(
      object,
      key,
      value === undefined ? { configurable: false } : { configurable: false, writable: false },
    );
  }
}
