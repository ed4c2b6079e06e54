// Runs web/mark/judge off the main thread.
import { downloadProgram } from "../stage/download";
import { startProgram } from "../stage/go";
import type { Answer, Name, Question } from "./judge";

type Calls = Record<Name, (...args: unknown[]) => unknown>;

let judge: Promise<Calls> | undefined;

async function start(): Promise<Calls> {
  try {
    return await startProgram<Calls>(await WebAssembly.compile(await downloadProgram(`mark.bin${location.search}`)));
  } catch (error) {
    judge = undefined; // so that the next question tries again
    throw error;
  }
}

self.onmessage = async ({ data: { name, args } }: MessageEvent<Question>): Promise<void> => {
  try {
    judge ??= start();
    self.postMessage({ result: (await judge)[name](...args) } satisfies Answer);
  } catch (error) {
    self.postMessage({ problem: (error as Error).message } satisfies Answer);
  }
};
