// Takes a class through the sandbox and the judge, a few students at a time.

import type { Parts } from "../solver/sandbox/messages";
import { downloadPython } from "../solver/sandbox/python";
import { downloadReferee, until } from "../solver/sandbox/sandbox";
import { messageOf } from "../stage/errors";
import type { Marked } from "../stage/protocol";
import type { Judge } from "./judge";
import type { Source } from "./sandbox/messages";
import { Crash } from "./sandbox/python";
import { Sandbox } from "./sandbox/sandbox";

/** Each may take half a gigabyte. */
const mostAtOnce = 4;

export interface Watcher {
  preparing(text: string): void;
  begun(student: number): void;
  marked(student: number, marks: Marked[]): Promise<void>;
}

let parts: Promise<Required<Parts>> | undefined;

async function download(watcher: Watcher): Promise<Required<Parts>> {
  try {
    const progress = (): void => watcher.preparing("Fetching Python…");
    const [python, wasm] = await Promise.all([downloadPython(progress), downloadReferee()]);
    return { ...python, wasm };
  } catch (error) {
    parts = undefined;
    throw error;
  }
}

/** A student who is cut short goes on, the next time, from the maze that they had reached. */
export async function markStudents(
  judge: Judge,
  students: number[],
  watcher: Watcher,
  signal: AbortSignal,
): Promise<void> {
  parts ??= download(watcher);
  const fetched = await until(signal, parts);
  const left = new Set(students);
  let atOnce = Math.min(navigator.hardwareConcurrency || 2, mostAtOnce);
  while (left.size > 0) {
    watcher.preparing("Starting Python…");
    const sandbox = await Sandbox.open(fetched, signal);
    const [queue, alone] = [[...left], atOnce === 1];
    const lanes = Array.from({ length: atOnce }, async () => {
      for (let student = queue.shift(); student !== undefined; student = queue.shift()) {
        signal.throwIfAborted();
        watcher.begun(student);
        await runTrials(judge, sandbox, student, alone);
        left.delete(student);
        await watcher.marked(student, (await judge.call("marks", student)) ?? []);
      }
    });
    try {
      await Promise.all(lanes);
    } catch (error) {
      if (!(error instanceof Crash)) throw error;
      atOnce = 1; // so that the next crash has only one suspect
    } finally {
      queue.length = 0;
      sandbox.close();
      await Promise.allSettled(lanes);
    }
  }
}

async function runTrials(judge: Judge, sandbox: Sandbox, student: number, alone: boolean): Promise<void> {
  const python = sandbox.lend();
  const read = async (name: string, i: number): Promise<Source> => ({
    name,
    bytes: await judge.call("file", student, i),
  });
  let files: Source[] = [];
  try {
    for (;;) {
      const trial = await judge.call("next", student, sandbox.modules);
      if (!trial) return;
      const names = trial.files ?? [];
      if (names.join("\n") !== files.map(({ name }) => name).join("\n")) {
        try {
          files = await Promise.all(names.map(read));
        } catch (error) {
          // One damaged file in a zip must not hold up the class.
          await judge.call("record", student, { end: "failed", message: `a file cannot be read: ${messageOf(error)}` });
          continue;
        }
      }
      const attempt = await python.run({ trial, files }).catch(async (error) => {
        if (error instanceof Crash && alone) await judge.call("record", student, { end: "crashed" });
        throw error;
      });
      await judge.call("record", student, attempt);
    }
  } finally {
    python.end();
  }
}
