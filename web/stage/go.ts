// The other side of web/internal/jscall. The calls of each program are in protocol.ts.
import "wasm_exec";

/** Go cannot throw, so it returns an Error, or nothing at all once it has stopped. This has the calls throw instead. */
export function throwing<Calls extends object>(calls: Calls, before?: () => void): Calls {
  const wrap =
    (call: (...args: unknown[]) => unknown): typeof call =>
    (...args) => {
      before?.();
      const result = call(...args);
      if (result === undefined) throw new Error("the program stopped");
      if (result instanceof Error) throw result;
      return result;
    };
  return Object.fromEntries(Object.entries(calls).map(([name, call]) => [name, wrap(call)])) as Calls;
}

/** Starts a worker's program, and takes its one global out of sight. `before` precedes each call. */
export async function startProgram<Calls extends object>(
  module: WebAssembly.Module,
  before?: () => void,
): Promise<Calls> {
  const scope = globalThis as { lamplessCalls?: Calls };
  const go = new Go();
  void go.run(await WebAssembly.instantiate(module, go.importObject));
  const calls = scope.lamplessCalls;
  delete scope.lamplessCalls;
  if (!calls) throw new Error("the program did not start");
  return throwing(calls, before);
}
