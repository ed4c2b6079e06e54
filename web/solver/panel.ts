// The panel: an editor, its buttons, and what came of the last run.

import "./panel.css";
import { scores } from "../parts/race";
import { h, setChildren, setText } from "../stage/dom";
import type { Kind } from "../stage/protocol";
import type { Stage } from "../stage/stage";
import { DraftBar } from "./draft-bar";
import type { Drafts } from "./drafts";
import { Editor } from "./editor";
import { helpEntries } from "./help";
import { link, Output } from "./output";
import type { Maze, Run } from "./sandbox/messages";
import { openSandbox } from "./sandbox/sandbox";
import { commentary, ownRun, summary, twentyLike } from "./scores";
import mineStarter from "./starters/mine.js.txt";
import wallsStarter from "./starters/walls.js.txt";

const starters: Record<Kind, string> = { mine: mineStarter, walls: wallsStarter };

/** Milliseconds after which a run that goes on gets a hint. */
const longRun = 4000;

/** What a press asks for: a run on this maze, a race on it, or runs on twenty like it. */
type Errand = "run" | "race" | "twenty";

/** The reason for ending a run that needs no telling. */
const replaced = Symbol();

export async function mount(container: HTMLElement, stage: Stage, drafts: Drafts): Promise<void> {
  const href = new URL("panel.css", import.meta.url).href;
  await new Promise((onload, onerror) => document.head.append(h("link", { rel: "stylesheet", href, onload, onerror })));
  setChildren(container, ...new Panel(stage, drafts).parts);
}

class Panel {
  readonly parts: HTMLElement[];
  readonly #stage: Stage;
  readonly #drafts: Drafts;
  readonly #editor: Editor;
  readonly #draftBar: DraftBar;
  readonly #output = new Output();
  readonly #help = h("dl");
  readonly #runButton = h("button", { type: "button", class: "primary", title: "On this maze (Ctrl+Enter)" }, "Run");
  readonly #starterButton = link("Starter", () => {
    this.#drafts.offer("starter", starters[this.#drafts.kind]);
    this.#drafts.show("starter");
    this.#runButton.focus();
  });
  #running: AbortController | undefined;

  constructor(stage: Stage, drafts: Drafts) {
    const frame = h("div", { class: "solver-editor" });
    const twenty = h("button", { type: "button", onclick: () => this.#run("twenty") }, "Run on twenty");
    const race = h(
      "button",
      { type: "button", title: "Against a built-in solver", onclick: () => this.#run("race") },
      "Race it",
    );
    // The panel may cover the page's own readout and scoreboard, and reason() is of no use unseen.
    this.#output.commentary.after(scores(stage, "Scoreboard"));
    stage.watch(commentary, (text) => setText(this.#output.commentary, text));
    const edited = (code: string): void => {
      drafts.edit(code);
      this.#showDraftState();
    };
    this.#stage = stage;
    this.#drafts = drafts;
    this.#editor = new Editor(frame, edited, () => void this.#run("run"));
    this.#draftBar = new DraftBar(drafts, () => this.#runButton.focus());
    this.#runButton.onclick = () => (this.#running ? this.#running.abort() : this.#run("run"));
    this.parts = [
      this.#draftBar.element,
      frame,
      h("div", { class: "solver-actions row" }, this.#runButton, twenty, race, this.#starterButton),
      this.#output.element,
      h("details", {}, h("summary", {}, "What a solver can call"), this.#help),
    ];
    drafts.addEventListener("change", () => this.#showCode());
    this.#showCode();
  }

  #showCode(): void {
    this.#running?.abort(replaced);
    this.#editor.show(this.#drafts.code() ?? starters[this.#drafts.kind]);
    setChildren(this.#help, ...helpEntries(this.#drafts.kind));
    this.#showDraftState();
    this.#clear();
  }

  #showDraftState(): void {
    this.#draftBar.update();
    this.#starterButton.hidden = this.#drafts.draft() === undefined || this.#drafts.shown() !== undefined;
  }

  #clear(): void {
    this.#output.clear();
    this.#editor.unmark();
  }

  /** A new run takes the place of one that is under way. */
  async #run(errand: Errand): Promise<void> {
    this.#running?.abort(replaced);
    const running = new AbortController();
    this.#running = running;
    this.#runButton.textContent = "Stop";
    this.#clear();
    this.#output.say("Running…");
    try {
      await this.#runMazes(errand, running.signal);
    } catch (error) {
      if (!running.signal.aborted) {
        const again = link("Try again", () => this.#run(errand));
        this.#output.say(`It could not be run: ${error instanceof Error ? error.message : error}. `, again);
      } else if (running.signal.reason !== replaced) {
        this.#output.say("Stopped.");
      }
    } finally {
      running.abort();
      if (this.#running === running) {
        this.#running = undefined;
        this.#runButton.textContent = "Run";
        this.#output.scrollLog();
      }
    }
  }

  /** Twenty runs end at the first fault, which the other mazes would only repeat. */
  async #runMazes(errand: Errand, signal: AbortSignal): Promise<void> {
    const output = this.#output;
    const code = this.#editor.code();
    const twenty = errand === "twenty";
    const { maze: name, file = "" } = this.#stage.call("state");
    const mazes: Maze[] = twenty ? twentyLike(file ? undefined : name, this.#drafts.kind) : [{ name, file }];
    const sandbox = await openSandbox(signal);
    const runs: Run[] = [];
    for (const maze of mazes) {
      const log = (text: string): void => output.log(twenty ? `${maze.name}: ${text}` : text);
      const hint = setTimeout(() => output.say("Still running. If this is an endless loop, press Stop."), longRun);
      const run = await sandbox({ code, maze }, log).finally(() => clearTimeout(hint));
      runs.push(run);
      if (twenty) output.row(run, () => this.#watch(run, errand));
      if (!twenty || run.fault) return this.#conclude(run, errand);
    }
    output.say(summary(runs));
  }

  #conclude(run: Run, errand: Errand): void {
    const { fault } = run;
    const moved = run.result.moves > 0;
    const stale = !moved && ownRun(this.#stage.status) ? "The picture still shows your run before this one." : "";
    this.#output.say([(moved || !fault) && run.verdict, stale].filter(Boolean).join(" "));
    if (fault) this.#output.fault(fault, (line) => this.#editor.visit(line));
    if (fault?.line) this.#editor.mark(fault.line, fault.message);
    if (moved) this.#watch(run, errand);
  }

  /** One of twenty brings its own maze. On the maze that shows, a race goes on, with this run in place of the last. */
  #watch(run: Run, errand: Errand): void {
    const { maze } = this.#stage.call("status");
    const here = errand !== "twenty" || (maze?.isID && maze.name === run.result.maze);
    const names = errand === "race" ? [run.rival.solver] : undefined;
    this.#stage.send({ do: here ? "show-run" : "open-file", names, on: true }, run.replay);
    this.#output.commentary.hidden = false;
  }
}
