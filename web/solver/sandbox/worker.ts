// A worker for JavaScript makes one run, so nothing that a script leaves behind reaches the next maze.

import { explorers, type RefereeCalls } from "../../stage/protocol";
import { explorer } from "./explorer";
import { scriptGlobals, scriptNotes, show } from "./globals";
import type { Fault, Job, Order, Tools } from "./messages";
import { startReferee } from "./referee";
import { consoleOf, finalReport, type Reporter } from "./reports";
import { type Declared, playSearch } from "./search";

declare function importScripts(url: string): void;

// Taken now, since a script may declare a function of this name. bundle.mjs does the same for the language's own globals.
const quit = close.bind(globalThis);
const load = importScripts.bind(globalThis);

addEventListener(
  "message",
  async ({ data, ports: [port] }: MessageEvent<Tools & Order>) => {
    const report: Reporter = (message) => port?.postMessage(message);
    try {
      const { job, question } = data;
      const referee = await startReferee(data.referee);
      if (job) run(referee, job, report);
      else if (question) report({ type: "ready", review: referee.review(question.as, question.mazes, question.marks) });
    } catch (error) {
      report({ type: "broken", message: String(error) });
    }
  },
  { once: true },
);

function run(referee: RefereeCalls, { code, maze, as }: Job, report: Reporter): void {
  const briefing = referee.start(maze.name, maze.file, as, maze.moves ?? 0, maze.estimate ?? "", maze.sense ?? 0);
  const url = addressOf(code.replace(/^const(?= heuristic\b)/m, "let  ")); // so that it can be listened to
  const lineIn = (error: unknown): number | undefined => {
    const place = error instanceof Error ? error.stack?.split(`${url}:`)[1] : undefined;
    return place === undefined ? undefined : Number.parseInt(place, 10);
  };

  let finished = false;
  let thrown: Fault | undefined;
  const finish = (): void => {
    if (finished) return;
    finished = true;
    // A run that the referee failed ends inside the call that broke its rule.
    report(finalReport(referee, thrown, () => lineIn(new Error()) ?? 0));
    quit();
  };
  const halt = (): never => {
    finish();
    throw new Error("the run is over");
  };

  const ask = (command: string): string => referee.ask(command) ?? halt();
  let line = 0;
  const noteLine = (): void => {
    const now = lineIn(new Error()) ?? 0;
    if (now !== line) ask(`sourceLine ${now}`);
    line = now;
  };

  const log = captureConsole(consoleOf(report, referee));
  const settled = watchLeftovers();
  addEventListener("securitypolicyviolation", () => log("Blocked: a solver has no access to the network."));
  addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    thrown ??= fault(event.reason, lineIn(event.reason));
  });
  // Only an error that nobody catches tells the line of a syntax error.
  addEventListener("error", (event) => {
    event.preventDefault();
    const line = lineIn(event.error) ?? (event.filename === url ? event.lineno : undefined);
    thrown ??= fault(event.error ?? event.message, line);
  });
  if (!as) Object.assign(globalThis, scriptGlobals(referee, briefing, halt, noteLine));
  setTimeout(() => {
    try {
      load(url);
      if (explorers.includes(as)) {
        declared("solve", "walker").entry(explorer(briefing, scriptNotes(referee, briefing), ask, noteLine));
      } else if (as) playSearch(declared("search", "problem"), ask, noteLine);
    } finally {
      void settled().then(finish);
    }
  });
}

function addressOf(script: string): string {
  return URL.createObjectURL(new Blob([script], { type: "text/javascript;charset=utf-8" }));
}

/** What a script declares with const is no property of the global object, so only another script can see it. */
function declared(entry: string, parameter: string): Declared {
  load(
    addressOf(`this.lamplessDeclared = {
      entry: typeof ${entry} === "function" ? ${entry} : undefined,
      wrapHeuristic(wrap) { if (typeof heuristic === "function") try { heuristic = wrap(heuristic) } catch {} },
    }`),
  );
  const { lamplessDeclared } = globalThis as { lamplessDeclared?: Declared };
  if (!lamplessDeclared?.entry) throw `the file has no function ${entry}(${parameter})`;
  return lamplessDeclared;
}

/** Returns a wait for what an ended script has left behind, so that a refused request or a broken promise is told. */
function watchLeftovers(): () => Promise<void> {
  const requests: Promise<unknown>[] = [];
  const send = fetch;
  globalThis.fetch = async (...args) => {
    const request = send(...args);
    requests.push(request.catch(() => {}));
    return await request;
  };
  return async () => {
    await Promise.all(requests);
    // The events come as tasks. Turns are counted rather than time, which a busy machine would overrun.
    for (let turn = 0; turn < 4; turn++) await new Promise((resolve) => setTimeout(resolve, 4));
  };
}

function fault(cause: unknown, line: number | undefined): Fault {
  const text = cause instanceof Error || typeof cause === "string" ? String(cause) : show(cause);
  const message = text.replace("Failed to execute 'importScripts' on 'WorkerGlobalScope': ", "").slice(0, 500);
  return line ? { message, line } : { message };
}

function captureConsole(print: (line: string) => void): (...values: unknown[]) => void {
  const log = (...values: unknown[]): void =>
    print(values.map((value) => (typeof value === "string" ? value : show(value))).join(" "));
  Object.assign(console, { log, info: log, warn: log, error: log, debug: log, table: log, dir: log });
  return log;
}
