import type { Stage } from "../stage/stage";
import type { Editor } from "./editor";
import type { Run } from "./sandbox/messages";
import { ownRun } from "./scores";

export interface Showing {
  /** The run may be of another maze, as one of twenty is, and so brings its own maze. */
  elsewhere?: boolean;
  /** It races the built-in solver. */
  race?: boolean;
  /** It stands still at this step. With none it plays from the start. */
  step?: number | undefined;
}

/** The code whose run is on screen. Only in that code do the run's lines mean anything. */
export interface Ran {
  code: string | undefined;
}

/** Puts the reader's runs on the stage, and lights the line that made the step on screen. */
export class Playback {
  readonly #stage: Stage;
  readonly #editor: Editor;
  readonly #ran: Ran;
  /** The step to go to once the run has loaded. */
  #step: number | undefined;

  constructor(stage: Stage, editor: Editor, ran: Ran) {
    this.#stage = stage;
    this.#editor = editor;
    this.#ran = ran;
    stage.watch(
      (status) => ownRun(status)?.line,
      () => this.light(),
    );
    stage.subscribe(() => this.#step && this.#seek(this.#step));
  }

  /** On the maze that shows, a race goes on, with this run in place of the last. */
  show(run: Run, code: string, { elsewhere, race, step }: Showing): void {
    const { maze } = this.#stage.call("status");
    const here = !elsewhere || (maze?.isID && maze.name === run.result.maze);
    const rivals = race ? [run.rival.solver] : undefined;
    const file = new Uint8Array(run.replay.length + run.log.length);
    file.set(run.replay);
    file.set(run.log, run.replay.length);
    this.#stage.send({ do: here ? "show-run" : "open-file", rivals, play: true }, file);
    this.#ran.code = code;
    this.#step = step;
    this.light();
  }

  /** Lights the line of the step on screen, if the editor still holds the code that made the run. */
  light(): void {
    this.#editor.light((this.#ran.code === this.#editor.code() && ownRun(this.#stage.status)?.line) || 0);
  }

  #seek(step: number): void {
    const status = this.#stage.call("status");
    if (status.busy || status.question) return;
    this.#step = undefined;
    if (!ownRun(status)) return;
    this.#stage.send({ do: "play", on: false });
    this.#stage.send({ do: "by-clock", on: false }); // whose steps are parts of a second
    this.#stage.send({ do: "seek", step });
  }
}
