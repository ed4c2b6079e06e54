// Runs, told in words.

import { numeral } from "../parts/words";
import type { RunStatus, Status } from "../stage/protocol";
import type { Subject } from "./drafts";
import type { Maze, Run } from "./sandbox/messages";

const standard: Record<Subject, string> = {
  mine: "tower:8x8x3:1",
  walls: "mouse:16x16:1",
  levels: "levels:12x8x3:1",
  search: "grid:20x12:1",
};

/** Twenty mazes like that of an ID: the same with other seeds. With no ID they are a standard one's. */
export function twentyLike(id: string | undefined, subject: Subject): Maze[] {
  const [family, size, , ...traps] = (id ?? standard[subject]).split(":");
  return Array.from({ length: 20 }, (_, i) => ({ name: [family, size, i + 1, ...traps].join(":"), file: "" }));
}

export function ownRun(status: Status | undefined): RunStatus | undefined {
  return status?.runs?.find(({ solver }) => solver === "your solver");
}

/** What the reader's solver has just done and means to do next, if it is on screen. */
export function commentary(status: Status): string {
  const run = ownRun(status);
  if (!run || run.result) return "";
  const step = `${run.counts.expanded ? "Step" : "Move"} ${numeral(status.step)}`;
  return [status.step > 0 && `${step}: ${run.happened}.`, run.next].filter(Boolean).join(" ");
}

export function searchSummary(runs: Run[]): string {
  return `Passed ${runs.filter(({ mistake }) => !mistake).length} of ${runs.length} as ${runs[0]?.rival.solver}.`;
}

/** Compares moves over the mazes that both solved, since a run that gave up early made few. */
export function blindSummary(runs: Run[]): string {
  const passed = runs.filter(({ mistake }) => !mistake);
  const both = passed.filter(({ result, rival }) => result.outcome === "solved" && rival.outcome === "solved");
  const total = (side: "result" | "rival"): number => both.reduce((sum, run) => sum + run[side].toGoal, 0);
  const tally = `Passed ${passed.length} of ${runs.length}`;
  if (!both[0] || total("rival") === 0) return `${tally}.`;
  const ratio = (total("result") / total("rival")).toFixed(2);
  return `${tally}, with ${ratio} times the moves of the built-in ${both[0].rival.solver}.`;
}
