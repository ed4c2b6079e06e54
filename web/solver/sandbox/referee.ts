import { startProgram } from "../../stage/go";
import type { RefereeCalls } from "../../stage/protocol";

const ballast: undefined[] = Array.from({ length: 6000 });
const ignore = (): void => {};

/**
 * An endless recursion would overflow the stack where it is deepest, inside Go, which does not survive that.
 * Pushing some 48 kB of arguments before each call makes it overflow there instead, as an ordinary error.
 */
export function startReferee(module: WebAssembly.Module): Promise<RefereeCalls> {
  return startProgram(module, () => Reflect.apply(ignore, undefined, ballast));
}
