// What the check made of the reader's runs, with links to the steps that show it.

import type { Task } from "./drafts";
import type { Check, Output } from "./output";
import type { Showing } from "./playback";
import type { Run } from "./sandbox/messages";
import { heuristicSummary, isTrap, passed, stepsOf } from "./scores";

type Watch = (run: Run, showing: Showing) => void;

/** It serves one press. `elsewhere` is set if that was for twenty mazes, so that each run names and brings its own. */
export class Feedback {
  readonly #output: Output;
  readonly #task: Task;
  readonly #elsewhere: boolean;
  readonly #watch: Watch;

  constructor(output: Output, task: Task, elsewhere: boolean, watch: Watch) {
    this.#output = output;
    this.#task = task;
    this.#elsewhere = elsewhere;
    this.#watch = watch;
  }

  /** Tells of one search, or one explorer. An error is shown already, so it gets a check only if more is known of its cause. */
  one(run: Run): void {
    const { heuristic, others } = run.marks;
    if (!run.fault || others) this.#output.check(this.#check(run));
    if (run.fault || !heuristic) return;
    this.#output.heuristic(heuristic.text, heuristic.fault ? () => this.#watchEnd(run) : undefined);
  }

  /** Tells of all the runs. `lessons` are those that show what is wrong. */
  all(runs: Run[], lessons: Run[]): void {
    this.#output.check(...lessons.map((run) => this.#check(run)));
    const { soundness, effort, unsound } = heuristicSummary(runs);
    if (lessons.some(blamesHeuristic)) this.#output.heuristic(effort);
    else this.#output.heuristic(`${effort} ${soundness}`.trim(), unsound && (() => this.#watchEnd(unsound)));
  }

  /** Shows one of twenty, at its wrong step if it has one. */
  examine(run: Run): void {
    if (!run.fault || isTrap(run.result.maze)) this.#output.check(this.#check(run));
    if (!passed(run)) this.#output.reveal();
    this.#watchFault(run);
  }

  #check(run: Run): Check {
    const { marks, result, as } = run;
    const where = this.#elsewhere ? ` in ${result.maze}` : "";
    const search = this.#task === "blind" ? "" : ` as ${as}`;
    const worthSeeing = !passed(run) && (stepsOf(run) > 0 || isTrap(result.maze));
    return {
      heading: `${passed(run) ? "Passes" : "Fails"}${search}${where}.`,
      marks,
      watch: worthSeeing ? () => this.#watchFault(run) : undefined,
    };
  }

  #watchFault(run: Run): void {
    if (blamesHeuristic(run)) this.#watchEnd(run);
    else this.#watch(run, { elsewhere: this.#elsewhere, step: run.marks.step });
  }

  /** The last step has the places tinted at which a heuristic is unsound. */
  #watchEnd(run: Run): void {
    this.#watch(run, { elsewhere: this.#elsewhere, step: stepsOf(run) });
  }
}

function blamesHeuristic({ marks }: Run): boolean {
  return marks.mistake.startsWith("heuristic");
}
