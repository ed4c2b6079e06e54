// A worker makes one run, so nothing that a script leaves behind reaches the next maze.

import { scriptGlobals, show } from "./globals";
import { type Fault, type Job, maxLogLines, type Report, type Run } from "./messages";
import { type Referee, startReferee } from "./referee";

declare function importScripts(url: string): void;

// Taken now, since a script may declare a function of this name. bundle.mjs does the same for the language's own globals.
const quit = close.bind(globalThis);

addEventListener(
  "message",
  async ({ data, ports: [port] }: MessageEvent<Job & { module: WebAssembly.Module }>) => {
    const report = (message: Report): void => port?.postMessage(message);
    try {
      run(await startReferee(data.module), data, report);
    } catch (error) {
      report({ type: "broken", message: String(error) });
    }
  },
  { once: true },
);

function run(referee: Referee, { code, maze }: Job, report: (message: Report) => void): void {
  const briefing = referee.start(maze.name, maze.file);
  if ("error" in briefing) throw new Error(briefing.error);
  const url = URL.createObjectURL(new Blob([code], { type: "text/javascript;charset=utf-8" }));
  const lineIn = (error: unknown): number | undefined => {
    const place = error instanceof Error ? error.stack?.split(`${url}:`)[1] : undefined;
    return place === undefined ? undefined : Number.parseInt(place, 10);
  };

  let finished = false;
  let thrown: Fault | undefined;
  const finish = (): void => {
    if (finished) return;
    finished = true;
    const ending = referee.finish(thrown?.message);
    if ("error" in ending) {
      report({ type: "broken", message: ending.error });
    } else {
      const { result, rival, verdict } = JSON.parse(ending.results) as Pick<Run, "result" | "rival" | "verdict">;
      // A run that the referee failed ends inside the call that broke its rule.
      const refused = result.outcome === "failed" ? fault(result.detail, lineIn(new Error())) : undefined;
      const wrong = thrown ?? refused;
      report({ type: "done", run: { result, rival, verdict, replay: ending.replay, ...(wrong && { fault: wrong }) } });
    }
    quit();
  };
  const halt = (): never => {
    finish();
    throw new Error("the run is over");
  };

  const log = captureConsole(report);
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
  Object.assign(globalThis, scriptGlobals(referee, briefing, halt));
  setTimeout(() => {
    try {
      importScripts(url);
    } finally {
      void settled().then(finish);
    }
  });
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

function captureConsole(report: (message: Report) => void): (...values: unknown[]) => void {
  let lines = 0;
  const log = (...values: unknown[]): void => {
    if (++lines <= maxLogLines) {
      const text = values.map((value) => (typeof value === "string" ? value : show(value))).join(" ");
      report({ type: "log", text: text.slice(0, 2000) });
    } else if (lines === maxLogLines + 1) {
      report({ type: "log", text: `Lines past the first ${maxLogLines} are not shown.` });
    }
  };
  Object.assign(console, { log, info: log, warn: log, error: log, debug: log, table: log, dir: log });
  return log;
}
