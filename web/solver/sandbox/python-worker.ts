// The worker that holds Python. It makes one run after another, each in a fresh module.

import type { PyodideInterface } from "pyodide";
import { explorers, type RefereeCalls } from "../../stage/protocol";
import { installHarness } from "./harness";
import { isCut } from "./lifeline";
import type { Fault, Job, Report, Tools, WorkerOrder } from "./messages";
import { interruptWhen, lastWords, startPyodide } from "./pyodide";
import { startReferee } from "./referee";
import { consoleOf, finalReport, type Reporter } from "./reports";

/** The function `run` of host.py. */
type Host = (
  source: string,
  search: string,
  send: (line: string) => string | undefined,
) => { toJs(): [line: number, message: string, traceback: string]; destroy(): void } | undefined;

interface Machine {
  referee: RefereeCalls;
  python: PyodideInterface;
  host: Host;
}

const pollMs = 100;

let machine: Promise<Machine> | undefined;

addEventListener("message", async ({ data, ports: [port] }: MessageEvent<WorkerOrder>) => {
  const report: Reporter = (message) => port?.postMessage(message);
  try {
    machine ??= start(data);
    const started = await machine;
    report(data.job ? run(started, data.job, data.lifeline, report) : { type: "ready" });
  } catch (error) {
    report({ type: "broken", message: String(error) });
  }
});

async function start(tools: Partial<Tools>): Promise<Machine> {
  if (!tools.referee || !tools.python) throw new Error("Python was not handed over");
  const [referee, python] = await Promise.all([startReferee(tools.referee), startPyodide(tools.python)]);
  return { referee, python, host: installHarness(python).run };
}

function run({ referee, python, host }: Machine, job: Job, lifeline: string, report: Reporter): Report {
  const { name, file, moves = 0, estimate = "", sense = 0 } = job.maze;
  referee.start(name, file, job.as, moves, estimate, sense);
  const log = consoleOf(report, referee);
  /** A dying Python prints its stack, innermost call first. */
  let diedAt = 0;
  const flush = capturePrints(python, (text) => {
    diedAt ||= Number(/^ {2}File "solver.py", line (\d+) in /.exec(text)?.[1] ?? 0);
    log(text);
  });

  let over = false;
  const send = (command: string): string | undefined => {
    const reply = referee.ask(command) ?? undefined;
    over ||= reply === undefined;
    return reply;
  };
  let polled = Date.now();
  interruptWhen(python, () => {
    if (Date.now() - polled < pollMs) return false;
    polled = Date.now();
    over ||= isCut(lifeline);
    return over;
  });

  const { PythonError } = python.ffi; // which cannot be read once Python has died
  let fault: Fault | undefined;
  let spent = false;
  try {
    const failure = host(job.code, explorers.includes(job.as) ? "" : job.as, send);
    const [line, message, traceback] = failure?.toJs() ?? [];
    failure?.destroy();
    flush();
    if (message && !over) fault = { message, line };
    // One frame says no more than the fault does.
    if (fault && traceback && traceback.split('File "').length > 2) log(traceback.trimEnd());
  } catch (error) {
    spent = !(error instanceof PythonError);
    if (!over) fault = { message: lastWords(error), line: diedAt };
  }
  const ending = finalReport(referee, fault);
  return ending.type === "done" ? { ...ending, spent } : ending;
}

/** Logs what Python prints, by the line. It returns a function that logs an unfinished last line. */
function capturePrints(python: PyodideInterface, log: (text: string) => void): () => void {
  const decoder = new TextDecoder();
  let rest = "";
  const write = (bytes: Uint8Array): number => {
    const lines = (rest + decoder.decode(bytes, { stream: true })).split("\n");
    rest = lines.pop()?.slice(0, 2000) ?? "";
    for (const line of lines) log(line);
    return bytes.length;
  };
  python.setStdout({ write });
  python.setStderr({ write });
  return () => rest && log(rest);
}
