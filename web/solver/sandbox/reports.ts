// What the workers of both languages tell the panel.

import type { RefereeCalls } from "../../stage/protocol";
import { type Fault, maxLogLines, type Report } from "./messages";

export type Reporter = (message: Report) => void;

/** Ends the referee's run. `thrown` is the script's own fault, and `lineNow` is asked where a rule was broken. */
export function finalReport(referee: RefereeCalls, thrown: Fault | undefined, lineNow = (): number => 0): Report {
  try {
    const [results, replay] = referee.finish(
      thrown ? (thrown.line ? `line ${thrown.line}: ` : "") + thrown.message : null,
    );
    const { outcome, detail = "" } = results.result;
    const [, line, message = ""] = /^(?:line (\d+): )?(.*)/s.exec(detail) ?? [];
    const refused = outcome === "failed" ? { message, line: Number(line ?? lineNow()) } : undefined;
    return { type: "done", run: { ...results, replay, log: referee.log(), fault: thrown ?? refused } };
  } catch (error) {
    return { type: "broken", message: (error as Error).message };
  }
}

/** Returns the console of one run. The panel gets its first lines at once, and the referee puts each at its step. */
export function consoleOf(report: Reporter, referee: RefereeCalls): (line: string) => void {
  let lines = 0;
  return (line) => {
    referee.print(line);
    if (++lines <= maxLogLines) report({ type: "log", text: line.slice(0, 2000) });
    else if (lines === maxLogLines + 1)
      report({ type: "log", text: `Lines past the first ${maxLogLines} are not shown.` });
  };
}
