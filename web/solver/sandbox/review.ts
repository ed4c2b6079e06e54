// Asks the checker about a whole set of mazes, in a sandbox of its own, where no code of the reader's runs.

import type { Review } from "../../stage/protocol";
import type { Maze, Question, Run } from "./messages";
import { openFrame } from "./sandbox";

export interface Reviewer {
  /** The traps that `lampless grade` would add to some mazes. */
  traps(mazes: Maze[]): Promise<Maze[]>;
  /** A run for each mistake that the runs show, the most telling first. */
  lessons(runs: Run[]): Promise<Run[]>;
}

/** It lasts until `signal` aborts. `as` is the search that is checked for. */
export async function openReviewer(as: string, signal: AbortSignal): Promise<Reviewer> {
  const frame = await openFrame({ script: WORKER_SCRIPT }, signal);
  const ask = async (question: Question): Promise<Review> => {
    const report = await frame.order({ question });
    if (report.type !== "ready" || !report.review) throw new Error("the sandbox gave no answer");
    return report.review;
  };
  return {
    traps: async (mazes) => (await ask({ as, mazes, marks: [] })).traps ?? [],
    async lessons(runs) {
      const marks = runs.map((run) => run.marks);
      const { lessons = [] } = marks.some(({ fault }) => fault) ? await ask({ as, mazes: [], marks }) : {};
      return lessons.flatMap((i) => runs[i] ?? []);
    },
  };
}
