// The panel: an editor, its buttons, and what came of the last run.

import "./panel.css";
import { h, setChildren, setText } from "../stage/dom";
import type { Stage } from "../stage/stage";
import { DraftBar } from "./draft-bar";
import type { Drafts, Kind } from "./drafts";
import { Editor } from "./editor";
import { helpEntries } from "./help";
import { link, Output } from "./output";
import type { Maze, Run } from "./sandbox/messages";
import { openSandbox } from "./sandbox/sandbox";
import { commentary, summary, twentyLike, verdict } from "./scores";
import mineStarter from "./starters/mine.js.txt";
import wallsStarter from "./starters/walls.js.txt";

const starters: Record<Kind, string> = { mine: mineStarter, walls: wallsStarter };

/** Milliseconds after which a run that goes on gets a hint. */
const longRun = 4000;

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
  readonly #raceButton = h("button", { type: "button", title: "Against a built-in solver" }, "Race it");
  readonly #starterButton = link("Starter", () => {
    this.#drafts.offer({ code: starters[this.#drafts.kind], from: "starter" });
    this.#runButton.focus();
  });
  #running: AbortController | undefined;

  constructor(stage: Stage, drafts: Drafts) {
    const frame = h("div", { class: "solver-editor" });
    const twenty = h("button", { type: "button", onclick: () => this.#run(true) }, "Run on twenty");
    // The panel may cover the page's own readout, and reason() is of no use unseen.
    stage.watch(commentary, (text) => setText(this.#output.commentary, text));
    const edited = (code: string): void => {
      drafts.edit(code);
      this.#showDraftState();
    };
    this.#stage = stage;
    this.#drafts = drafts;
    this.#editor = new Editor(frame, edited, () => void this.#run(false));
    this.#draftBar = new DraftBar(drafts, () => this.#runButton.focus());
    this.#runButton.onclick = () => (this.#running ? this.#running.abort() : this.#run(false));
    this.parts = [
      this.#draftBar.element,
      frame,
      h("div", { class: "solver-actions row" }, this.#runButton, twenty, this.#raceButton, this.#starterButton),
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
    this.#starterButton.hidden = this.#drafts.draft() === undefined || this.#drafts.guest() !== undefined;
  }

  #clear(): void {
    this.#raceButton.hidden = true;
    this.#output.clear();
    this.#editor.unmark();
  }

  /** A new run takes the place of one that is under way. */
  async #run(twenty: boolean): Promise<void> {
    this.#running?.abort(replaced);
    const running = new AbortController();
    this.#running = running;
    this.#runButton.textContent = "Stop";
    this.#clear();
    this.#output.say("Running…");
    try {
      await this.#runMazes(twenty, running.signal);
    } catch (error) {
      if (!running.signal.aborted) {
        this.#output.say(`It could not be run: ${error instanceof Error ? error.message : error}.`);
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
  async #runMazes(twenty: boolean, signal: AbortSignal): Promise<void> {
    const output = this.#output;
    const code = this.#editor.code();
    const { maze: name, file } = this.#stage.call("state");
    const mazes: Maze[] = twenty ? twentyLike(name, this.#drafts.kind) : [{ name, file }];
    const sandbox = await openSandbox(signal);
    const runs: Run[] = [];
    for (const maze of mazes) {
      const log = (text: string): void => output.log(twenty ? `${maze.name}: ${text}` : text);
      const hint = setTimeout(() => output.say("Still running. If this is an endless loop, press Stop."), longRun);
      const run = await sandbox({ code, maze }, log).finally(() => clearTimeout(hint));
      runs.push(run);
      if (twenty) output.row(run, () => this.#watch(run));
      if (!twenty || run.fault) return this.#conclude(run);
    }
    output.say(summary(runs));
  }

  #conclude(run: Run): void {
    const { fault } = run;
    const moved = run.result.moves > 0;
    this.#output.say(moved || !fault ? verdict(run) : "");
    if (fault) this.#output.fault(fault, (line) => this.#editor.visit(line));
    if (fault?.line) this.#editor.mark(fault.line, fault.message);
    if (moved) this.#watch(run);
  }

  /** A race that is on screen goes on, with this run in it. */
  #watch(run: Run): void {
    const { maze, runs } = this.#stage.status ?? {};
    const racing = maze?.name === run.result.maze && (runs?.length ?? 0) > 1;
    this.#stage.send({ do: racing ? "join" : "open-file" }, run.replay);
    this.#stage.send({ do: "play", on: true });
    this.#raceButton.hidden = false;
    this.#raceButton.onclick = () => {
      this.#stage.send({ do: "open-file" }, run.replay);
      this.#stage.send({ do: "solve", names: [run.result.solver, run.rival.solver] });
      this.#stage.send({ do: "play", on: true });
    };
  }
}
