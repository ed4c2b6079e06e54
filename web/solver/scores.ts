// Runs, told in words.

import { numeral } from "../parts/words";
import type { Kind, RunStatus, Status } from "../stage/protocol";
import type { Maze, Run } from "./sandbox/messages";

const standard: Record<Kind, string> = { mine: "tower:8x8x3:1", walls: "mouse:16x16:1" };

/** Twenty mazes like that of an ID: the same with other seeds. With no ID they are a standard one's. */
export function twentyLike(id: string | undefined, kind: Kind): Maze[] {
  const [family, size, , ...traps] = (id ?? standard[kind]).split(":");
  return Array.from({ length: 20 }, (_, i) => ({ name: [family, size, i + 1, ...traps].join(":"), file: "" }));
}

export function ownRun(status: Status | undefined): RunStatus | undefined {
  return status?.runs?.find(({ solver }) => solver === "your solver");
}

/** What the reader's solver has just done and means to do next, if it is on screen. */
export function commentary(status: Status): string {
  const run = ownRun(status);
  if (!run || run.result) return "";
  return [status.step > 0 && `Move ${numeral(status.step)}: ${run.happened}.`, run.next].filter(Boolean).join(" ");
}

/** Compares moves over the mazes that both solved, since a run that gave up early made few. */
export function summary(runs: Run[]): string {
  const solved = runs.filter(({ result }) => result.outcome === "solved");
  const both = solved.filter(({ rival }) => rival.outcome === "solved");
  const total = (side: "result" | "rival"): number => both.reduce((sum, run) => sum + run[side].toGoal, 0);
  const tally = `Solved ${solved.length} of ${runs.length}`;
  if (!both[0] || total("rival") === 0) return `${tally}.`;
  const ratio = (total("result") / total("rival")).toFixed(2);
  return `${tally}, with ${ratio} times the moves of the built-in ${both[0].rival.solver}.`;
}
