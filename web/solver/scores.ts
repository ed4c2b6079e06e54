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
  explore: "grid:20x12:1",
};

/** Twenty mazes like that of an ID: the same with other seeds. With no ID that suits, they are a standard one's. */
export function twentyLike(id: string | undefined, subject: Subject): Maze[] {
  const suits = id !== undefined && (subject !== "explore" || /^(grid|levels):/.test(id));
  const [family, size, , ...traps] = (suits ? id : standard[subject]).split(":");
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

export const passed = ({ marks }: Run): boolean => !marks.fault;

export const stepsOf = ({ result }: Run): number => result.moves + (result.expanded ?? 0);

export const isTrap = (maze: string): boolean => maze.startsWith("trap:");

/** The three marks of a search, or the two that one has whose order is not checked. */
export function markNames({ ordered }: Run): ("route" | "best" | "order")[] {
  return ordered ? ["route", "best", "order"] : ["route", "best"];
}

const earned = { route: "had a legal route", best: "the best route", order: "the right order" };

export function searchSummary(runs: Run[]): string {
  const [first] = runs;
  if (!first) return "";
  const traps = runs.filter(({ result }) => isTrap(result.maze)).length;
  const tally = `Passed ${runs.filter(passed).length} of ${runs.length} as ${first.as}, counting ${traps} traps.`;
  if (runs.every(passed)) return tally;
  const counts = markNames(first).map((name) => `${runs.filter(({ marks }) => marks[name]).length} ${earned[name]}`);
  return `${tally} ${counts.join(", ")}.`;
}

/** How many expansions an explorer makes is compared, and not marked. */
export function explorerSummary(runs: Run[]): string {
  const ordered = runs.some(({ marks, result }) => marks.order && result.outcome === "solved" && result.moves > 0);
  const unjudged = ordered && !runs.some(({ marks }) => marks.telling);
  if (unjudged || runs.some(({ marks }) => marks.uncounted))
    return `${searchSummary(runs)} But your search could not be judged: call successors or predecessors for each cell that you expand.`;
  const effort = `In all you made ${expansions(runs, "result")} expansions, and the built-in ${runs[0]?.as} makes ${expansions(runs, "rival")}.`;
  return `${searchSummary(runs)} ${effort}`;
}

function expansions(runs: Run[], side: "result" | "rival"): string {
  return numeral(runs.reduce((sum, run) => sum + (run[side].expanded ?? 0), 0));
}

/** What all the runs show of the reader's own heuristic, and the run that shows where it is unsound, if it is. */
export function heuristicSummary(runs: Run[]): { soundness: string; effort: string; unsound?: Run } {
  const used = runs.filter(({ marks }) => marks.heuristic);
  if (used.length === 0) return { soundness: "", effort: "" };
  const smallest = used.toSorted((a, b) => a.marks.expanded - b.marks.expanded);
  const unsound =
    smallest.find(({ marks }) => !marks.heuristic?.admissible) ??
    smallest.find(({ marks }) => !marks.heuristic?.consistent);
  const flaw = unsound?.marks.heuristic;
  const soundness = unsound
    ? `Not ${flaw?.admissible ? "consistent" : "admissible"} in ${unsound.result.maze}: ${flaw?.fault}.`
    : "Your heuristic is admissible and consistent in these mazes.";
  const effort = `In all you made ${expansions(used, "result")} expansions with your heuristic, and the built-in search makes ${expansions(used, "rival")} with its own.`;
  return { soundness, effort, unsound };
}

/** Compares moves over the mazes that both solved, since a run that gave up early made few. */
export function blindSummary(runs: Run[]): string {
  const escaped = runs.filter(passed);
  const both = escaped.filter(({ result, rival }) => result.outcome === "solved" && rival.outcome === "solved");
  const total = (side: "result" | "rival"): number => both.reduce((sum, run) => sum + run[side].toGoal, 0);
  const tally = `Passed ${escaped.length} of ${runs.length}`;
  if (!both[0] || total("rival") === 0) return `${tally}.`;
  const ratio = (total("result") / total("rival")).toFixed(2);
  return `${tally}, with ${ratio} times the moves of the built-in ${both[0].rival.solver}.`;
}
