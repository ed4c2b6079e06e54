// A busy worker hears no messages, and a frame with no origin cannot share memory with it.
// But the worker can try to load an empty script, whose address the frame revokes at Stop.

const scope = globalThis as { importScripts?: (url: string) => void };
const load = scope.importScripts?.bind(globalThis);
// Pyodide refuses a worker that has this function, so this module must come before it.
scope.importScripts = undefined;

export function isCut(lifeline: string): boolean {
  try {
    load?.(lifeline);
    return false;
  } catch {
    return true;
  }
}
