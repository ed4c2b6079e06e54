// Runs, told in words.

import { numeral } from "../parts/words";
import type { Status } from "../stage/protocol";
import type { Kind } from "./drafts";
import type { Maze, Result, Run } from "./sandbox/messages";

const moves = (n: number): string => `${numeral(n)} ${n === 1 ? "move" : "moves"}`;

const standard: Record<Kind, string> = { mine: "tower:8x8x3:1", walls: "mouse:16x16:1" };

/** Twenty mazes like the one of that name: its ID with other seeds or, for a file, a standard ID's. */
export function twentyLike(name: string, kind: Kind): Maze[] {
  const id = /^[a-z]+:[\dx]+:\d+(:traps)?$/.test(name) ? name : standard[kind];
  const [family, size, , ...traps] = id.split(":");
  return Array.from({ length: 20 }, (_, i) => ({ name: [family, size, i + 1, ...traps].join(":") }));
}

/** What the reader's solver has just done and means to do next, if it is on screen. */
export function commentary({ runs, step }: Status): string {
  const run = runs?.find(({ solver }) => solver === "your solver");
  if (!run || run.result) return "";
  return [step > 0 && `Move ${numeral(step)}: ${run.happened}.`, run.reason && `Next: ${run.reason}`]
    .filter(Boolean)
    .join(" ");
}

export function verdict({ result, rival }: Run): string {
  const beside =
    rival.outcome === "solved" ? `The built-in ${rival.solver} takes ${numeral(rival.moves)}; with` : "With";
  const fall = result.fatal_move ? ` Move ${numeral(result.fatal_move)} was a fatal fall.` : "";
  switch (result.outcome) {
    case "solved":
      return `Solved in ${moves(result.moves)}. ${beside} a map it takes ${numeral(result.shortest)}.`;
    case "no-way-out":
      return `It stopped after ${moves(result.moves)}, rightly: there is no way out.${fall}`;
    case "gave-up":
      return result.moves
        ? `It stopped after ${moves(result.moves)}, though there is a way.`
        : "It ended without calling move.";
    case "limit":
      return `It was still going after ${moves(result.moves)}, and was stopped.${fall}`;
    case "failed":
      return `It failed after ${moves(result.moves)}.`;
  }
}

/** Compares moves over the mazes that both solved, since a run that gave up early made few. */
export function summary(runs: Run[]): string {
  const solved = runs.filter(({ result }) => result.outcome === "solved");
  const both = solved.filter(({ rival }) => rival.outcome === "solved");
  const total = (side: "result" | "rival"): number => both.reduce((sum, run) => sum + run[side].moves, 0);
  const tally = `Solved ${solved.length} of ${runs.length}`;
  if (!both[0] || total("rival") === 0) return `${tally}.`;
  const ratio = (total("result") / total("rival")).toFixed(2);
  return `${tally}, with ${ratio} times the moves of the built-in ${both[0].rival.solver}.`;
}

const shortfalls: Record<Exclude<Result["outcome"], "solved">, string> = {
  "no-way-out": "no way out",
  "gave-up": "gave up",
  limit: "stopped",
  failed: "failed",
};

export const score = ({ outcome, moves }: Result): string =>
  outcome === "solved" ? numeral(moves) : shortfalls[outcome];
