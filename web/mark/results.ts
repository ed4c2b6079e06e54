// One marking of one class: its progress, its marks, and whether they are saved.

import { button } from "../parts/controls";
import { playerFiles } from "../share/player-files";
import { h, setText } from "../stage/dom";
import { messageOf } from "../stage/errors";
import { download } from "../stage/files";
import type { Marked, Plan } from "../stage/protocol";
import { count } from "./count";
import type { Judge } from "./judge";
import { markStudents } from "./marking";
import { Mistakes } from "./summary";
import { Table } from "./table";

export class Results {
  readonly element: HTMLElement;
  readonly #judge: Judge;
  readonly #plan: Plan;
  readonly #changed: () => void;
  readonly #table: Table;
  readonly #mistakes: Mistakes;
  readonly #status = h("p", { role: "status", tabindex: -1 });
  readonly #tally = h("span", { class: "hint" });
  readonly #problem = h("p", { role: "alert", class: "problem" });
  readonly #bar = h("progress", { "aria-label": "Marking" });
  readonly #pause = button("Stop", () => (this.running ? this.stop() : this.go()));
  readonly #save = button("Save marks", () => this.save());
  /** The marks of each student who is done. */
  readonly #marks = new Map<number, Marked[]>();
  #saved = 0;
  #run: { stop: AbortController; ended: Promise<void> } | undefined;
  #phase = "";

  /** The judge has begun the plan. `changed` is called when `running` or `unsaved` may have. */
  constructor(judge: Judge, plan: Plan, changed: () => void) {
    [this.#judge, this.#plan, this.#changed] = [judge, plan, changed];
    this.#table = new Table(judge, plan);
    this.#mistakes = new Mistakes((names) => this.#table.filter(names));
    const words = h("div", {}, this.#status, this.#tally);
    this.element = h(
      "section",
      { class: "results", "aria-label": "Results" },
      h("div", { class: "progress" }, words, h("div", { class: "row" }, this.#pause, this.#save), this.#bar),
      this.#problem,
      this.#mistakes.element,
      this.#table.element,
    );
  }

  get running(): boolean {
    return this.#run !== undefined;
  }

  /** How many students' marks are in no saved file. */
  get unsaved(): number {
    return this.#marks.size - this.#saved;
  }

  get #left(): number[] {
    return [...(this.#plan.students ?? []).keys()].filter((student) => !this.#marks.has(student));
  }

  /** Marks those who are left. */
  go(): void {
    const stop = new AbortController();
    const watcher = {
      preparing: (text: string): void => {
        this.#phase = text;
        this.#show();
      },
      begun: (student: number): void => {
        this.#table.showWaiting(student, "Marking…");
        watcher.preparing("");
      },
      marked: async (student: number, marks: Marked[]): Promise<void> => {
        this.#marks.set(student, marks);
        this.#table.showMarks(student, marks);
        this.#show();
        this.#mistakes.show(await this.#judge.call("summary"));
      },
    };
    const ended = awake(markStudents(this.#judge, this.#left, watcher, stop.signal))
      .catch((error) => stop.signal.aborted || setText(this.#problem, `Marking stopped: ${messageOf(error)}.`))
      .then(() => {
        this.#run = undefined;
        for (const student of this.#left) this.#table.showWaiting(student, "");
        this.#show();
      });
    this.#run = { stop, ended };
    setText(this.#problem, "");
    watcher.preparing("Starting Python…");
    this.#pause.focus({ preventScroll: true });
  }

  async stop(): Promise<void> {
    this.#run?.stop.abort();
    await this.#run?.ended;
  }

  /** Reports whether the marks so far were handed to the browser. */
  async save(): Promise<boolean> {
    const done = this.#marks.size;
    if (done === 0) return false;
    try {
      const part = this.#left.length > 0 ? "-unfinished" : "";
      download(
        `marks${part}.zip`,
        await this.#judge.call("archive", ...(await this.#leaguePlayer())),
        "application/zip",
      );
      this.#saved = done;
    } catch (error) {
      setText(this.#problem, `The marks could not be saved: ${messageOf(error)}.`);
    }
    this.#show();
    return this.#saved === done;
  }

  /** The marks are saved even if this cannot be fetched. */
  async #leaguePlayer(): Promise<[Uint8Array?, Uint8Array?]> {
    if (!this.#plan.league) return [];
    setText(this.#problem, "");
    return playerFiles("league.html").catch((error) => {
      setText(this.#problem, `The zip has no league table, since ${messageOf(error)}. Save again for that.`);
      return [];
    });
  }

  async remove(): Promise<void> {
    await this.stop();
    this.#table.close();
    this.element.remove();
  }

  #show(): void {
    const [done, left] = [this.#marks.size, this.#left.length];
    const all = count(done + left, "hand-in");
    const full = [...this.#marks.values()].filter((marks) => marks.every((m) => !m.unmarked && m.passed === m.total));
    // A screen reader hears the status, so that does not count along.
    if (this.running) setText(this.#status, this.#phase || `Marking ${all}…`);
    else if (left > 0) setText(this.#status, `Stopped, with ${done} of ${all} marked.`);
    else setText(this.#status, `${full.length} of ${all} passed every maze.`);
    const saving = done === 0 ? "" : this.unsaved ? "Not saved yet." : "Saved to your downloads.";
    const { searches, mazes, traps, league } = this.#plan;
    const how = `As ${searches?.join(", ")}, on ${count(mazes, "maze")}${traps ? " and the traps" : ""}${league ? ", with a league table" : ""}.`;
    setText(this.#tally, `${how} ${this.running ? `${done} done.` : saving}`);
    Object.assign(this.#bar, { max: done + left, value: done, hidden: left === 0 });
    setText(this.#pause, this.running ? "Stop" : "Go on");
    if (left === 0 && document.activeElement === this.#pause) this.#status.focus({ preventScroll: true });
    this.#pause.hidden = left === 0;
    this.#save.setAttribute("aria-disabled", String(done === 0));
    this.#save.classList.toggle("primary", left === 0 && this.unsaved > 0);
    this.#changed();
  }
}

/** A browser puts a background tab to sleep, unless it holds a lock. Only a secure page has locks. */
function awake(work: Promise<void>): Promise<void> {
  navigator.locks?.request("lampless-marking", { mode: "shared" }, () => work).catch(() => {});
  return work;
}
