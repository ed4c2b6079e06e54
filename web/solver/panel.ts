// The panel: an editor, its buttons, and what came of the last run.

import "./panel.css";
import { scores } from "../parts/race";
import { h, setChildren, setText } from "../stage/dom";
import { messageOf } from "../stage/errors";
import { chooseFile, download } from "../stage/files";
import { guardLeaving } from "../stage/memory";
import type { Stage } from "../stage/stage";
import { ChoiceBar } from "./choice-bar";
import { DraftBar } from "./draft-bar";
import type { Drafts } from "./drafts";
import { Editor } from "./editor";
import { Feedback } from "./feedback";
import { helpEntries } from "./help";
import { link } from "./link";
import { Output } from "./output";
import { Playback, type Ran, type Showing } from "./playback";
import { PythonStatus } from "./python-status";
import { differences, type Rules, rulesOnScreen } from "./rules";
import type { Maze, Run } from "./sandbox/messages";
import { Python } from "./sandbox/python";
import { openReviewer } from "./sandbox/review";
import { openSandbox } from "./sandbox/sandbox";
import {
  blindSummary,
  commentary,
  explorerSummary,
  isTrap,
  ownRun,
  passed,
  searchSummary,
  stepsOf,
  twentyLike,
} from "./scores";
import { starters } from "./starters";

/** Milliseconds after which a run that goes on gets a hint. */
const longRun = 4000;

/** What a press asks for: a run on this maze, a race on it, or runs on twenty like it. */
type RunKind = "run" | "race" | "twenty";

/** What gets most of an upright phone, which cannot show the code, the result and the picture well at once. */
type Room = "code" | "result" | "picture";

/** The abort reason of a run that another run or choice has replaced, which the reader need not be told of. */
const replaced = Symbol();

type OpenFile = (file: File) => unknown;

export async function mount(
  container: HTMLElement,
  stage: Stage,
  drafts: Drafts,
  ran: Ran,
  openFile: OpenFile,
): Promise<void> {
  const href = new URL("panel.css", import.meta.url).href;
  await new Promise((onload, onerror) => document.head.append(h("link", { rel: "stylesheet", href, onload, onerror })));
  setChildren(container, ...new Panel(container, stage, drafts, ran, openFile).parts);
}

class Panel {
  readonly parts: HTMLElement[];
  readonly #container: HTMLElement;
  readonly #stage: Stage;
  readonly #drafts: Drafts;
  readonly #editor: Editor;
  readonly #playback: Playback;
  readonly #draftBar: DraftBar;
  readonly #choiceBar: ChoiceBar;
  readonly #pythonStatus: PythonStatus = new PythonStatus(() => this.#python.warm());
  readonly #python = new Python((progress) => this.#pythonStatus.show(progress));
  readonly #output = new Output();
  readonly #guard = guardLeaving();
  readonly #help = h("dl");
  readonly #runButton = h("button", { type: "button", class: "primary", title: "On this maze (Ctrl+Enter)" }, "Run");
  readonly #starterButton = link("Starter", () => {
    this.#drafts.offer("starter", this.#starter());
    this.#drafts.show("starter");
    this.#runButton.focus();
  });
  #running: AbortController | undefined;
  /** The last twenty mazes, which a look at one of their traps does not change. */
  #twenty: Maze[] | undefined;
  /** What the output is about. */
  #tested: { code: string; kind: RunKind; mazes: string } | undefined;

  constructor(container: HTMLElement, stage: Stage, drafts: Drafts, ran: Ran, openFile: OpenFile) {
    // On a click and not on the focus, which would move the code from under the finger.
    const frame = h("div", { class: "solver-editor", onclick: () => this.#giveRoom("code") });
    const twenty = h("button", { type: "button", onclick: () => this.#run("twenty") }, "Run on twenty");
    const race = h(
      "button",
      { type: "button", title: "Against a built-in solver", onclick: () => this.#run("race") },
      "Race it",
    );
    // The panel may cover the page's own readout and scoreboard, and reason() is of no use unseen.
    this.#output.commentary.after(scores(stage, "Scoreboard"));
    stage.watch(commentary, (text) => setText(this.#output.commentary, text));
    const edited = (code: string, before: string): void => {
      drafts.edit(code, before);
      this.#showDraftState();
      this.#checkOutput();
    };
    this.#container = container;
    this.#stage = stage;
    this.#drafts = drafts;
    this.#editor = new Editor(frame, edited, () => void this.#run("run"));
    frame.append(this.#pythonStatus.element);
    this.#playback = new Playback(stage, this.#editor, ran);
    this.#draftBar = new DraftBar(drafts, () => this.#runButton.focus());
    this.#choiceBar = new ChoiceBar(drafts);
    this.#runButton.onclick = () => (this.#running ? this.#running.abort() : this.#run("run"));
    const save = link("Save", () => this.#save());
    save.title = "As a file, to hand in or to run elsewhere";
    const open = link("Open", () => chooseFile(openFile));
    open.title = "A saved solver or a notebook. Your draft is kept.";
    const extras = h("div", { class: "solver-extras row" }, this.#starterButton, open, save);
    this.parts = [
      this.#choiceBar.element,
      this.#draftBar.element,
      frame,
      h("div", { class: "solver-actions row" }, this.#runButton, twenty, race, extras),
      this.#output.element,
      h("details", {}, h("summary", {}, "What a solver can call"), this.#help),
    ];
    drafts.addEventListener("change", () => this.#showCode());
    drafts.addEventListener("choose", () => this.#showChoice());
    this.#showCode();
    stage.watch(
      ({ starts, maze }) => [starts, maze],
      () => this.#checkOutput(),
    );
  }

  #starter(): string {
    return starters[this.#drafts.choice.language][this.#drafts.subject()];
  }

  #giveRoom(room: Room): void {
    this.#container.dataset.room = room;
  }

  #save(): void {
    const { language, task } = this.#drafts.choice;
    const name = `${{ blind: "solver", search: "search", explore: "explorer" }[task]}.${language === "python" ? "py" : "js"}`;
    download(name, this.#editor.code());
  }

  #showCode(): void {
    const { language } = this.#drafts.choice;
    this.#editor.show(this.#drafts.code() ?? this.#starter(), language);
    setChildren(this.#help, ...helpEntries(language, this.#drafts.subject()));
    this.#pythonStatus.element.hidden = language !== "python";
    if (language === "python") this.#python.warm();
    this.#showDraftState();
    this.#showChoice();
    this.#playback.light();
  }

  #showChoice(): void {
    this.#running?.abort(replaced);
    this.#choiceBar.update();
    this.#clear();
  }

  #showDraftState(): void {
    this.#draftBar.update();
    this.#guard(this.#drafts.unsaved);
    this.#starterButton.hidden = this.#drafts.draft() === undefined || this.#drafts.shown() !== undefined;
  }

  #clear(): void {
    this.#tested = undefined;
    this.#output.clear();
    this.#editor.unmark();
  }

  /** The rules of "Run on twenty". */
  #rules(): Rules {
    const { homework, choice } = this.#drafts;
    return choice.task !== "blind" && homework?.as === choice.as ? homework.rules : rulesOnScreen(this.#stage);
  }

  #mazes(kind: RunKind): Maze[] {
    const { maze: name, file = "", moves = 0 } = this.#stage.call("state");
    const [subject, marked] = [this.#drafts.subject(), this.#drafts.choice.task !== "blind"];
    const rules = kind === "twenty" ? this.#rules() : rulesOnScreen(this.#stage);
    const settings = { estimate: rules.estimate, sense: subject === "explore" ? rules.sense : undefined };
    if (kind !== "twenty") return [{ name, file, moves, ...settings }];
    const onTrap = isTrap(name) && marked;
    if (onTrap && this.#twenty) return this.#twenty.map((maze) => ({ ...maze, ...settings }));
    return twentyLike(file || onTrap ? undefined : name, subject).map((maze) => ({
      ...maze,
      moves: marked && rules.diagonals && maze.name.startsWith("grid:") ? 8 : 0,
      ...settings,
    }));
  }

  /** Whether the same press would now run other mazes. */
  #mazeChanged(): boolean {
    const tested = this.#tested;
    return tested !== undefined && this.#stage.running && tested.mazes !== JSON.stringify(this.#mazes(tested.kind));
  }

  #checkOutput(): void {
    if (!this.#tested || this.#running) return;
    if (this.#tested.code !== this.#editor.code()) this.#output.outdate("code");
    else this.#output.outdate(this.#mazeChanged() ? "maze" : "");
  }

  /** A new run takes the place of one that is under way. */
  async #run(kind: RunKind): Promise<void> {
    this.#running?.abort(replaced);
    const running = new AbortController();
    this.#running = running;
    this.#runButton.textContent = "Stop";
    this.#giveRoom("result");
    this.#clear();
    this.#output.say("Running…");
    try {
      await this.#runMazes(kind, running.signal);
    } catch (error) {
      if (!running.signal.aborted) {
        const again = link("Try again", () => this.#run(kind));
        this.#output.say(`It could not be run: ${messageOf(error)}. `, again);
      } else if (running.signal.reason !== replaced) {
        this.#output.say("Stopped.");
      }
    } finally {
      running.abort();
      if (this.#running === running) {
        this.#running = undefined;
        this.#runButton.textContent = "Run";
        this.#checkOutput();
        this.#output.reveal();
      }
    }
  }

  /** Twenty runs end at the first error or endless search, which the other mazes would only repeat. */
  async #runMazes(kind: RunKind, signal: AbortSignal): Promise<void> {
    const output = this.#output;
    const code = this.#editor.code();
    const twenty = kind === "twenty";
    const mazes = this.#mazes(kind);
    this.#tested = { code, kind, mazes: JSON.stringify(mazes) };
    const { language, task, as } = this.#drafts.choice;
    const sandbox = await (language === "python" ? this.#python.open(signal) : openSandbox(signal));
    const feedback = new Feedback(output, task, twenty, (run, showing) => this.#watch(run, code, showing));
    const runs: Run[] = [];
    const runIn = async (maze: Maze): Promise<Run> => {
      const log = (text: string): void => output.log(twenty ? `${maze.name}: ${text}` : text);
      const hint = setTimeout(() => output.say("Still running. If this is an endless loop, press Stop."), longRun);
      const run = await sandbox({ code, maze, as: task === "blind" ? "" : as }, log).finally(() => clearTimeout(hint));
      runs.push(run);
      if (twenty) output.table.add(maze, run, task, () => feedback.examine(run));
      return run;
    };
    if (twenty && task !== "blind") this.#twenty = mazes;
    for (const maze of mazes) {
      const run = await runIn(maze);
      const endless = task !== "blind" && run.result.outcome === "limit";
      if (twenty && !run.fault && !endless) continue;
      if (task !== "blind") feedback.one(run);
      return this.#conclude(run, code, kind);
    }
    if (task === "blind") {
      output.say(blindSummary(runs));
      return feedback.all(runs, runs.filter((run) => !passed(run)).slice(0, 1));
    }
    const reviewer = await openReviewer(as, signal);
    for (const trap of await reviewer.traps(mazes))
      await runIn({ ...trap, estimate: mazes[0]?.estimate, sense: mazes[0]?.sense });
    feedback.all(runs, await reviewer.lessons(runs));
    const summary = task === "search" ? searchSummary(runs) : explorerSummary(runs);
    output.say(`${summary} ${differences(this.#rules(), rulesOnScreen(this.#stage))}`.trim());
  }

  #conclude(run: Run, code: string, kind: RunKind): void {
    const { fault } = run;
    const elsewhere = kind === "twenty";
    const moved = stepsOf(run) > 0;
    const stale = !moved && ownRun(this.#stage.status) ? "The picture still shows your run before this one." : "";
    this.#output.say([(moved || !fault) && run.verdict, stale].filter(Boolean).join(" "));
    if (fault) this.#output.fault(fault, (line) => this.#visit(line));
    if (fault?.line) this.#editor.mark(fault.line, fault.message);
    if (moved && !this.#mazeChanged()) this.#watch(run, code, { elsewhere, race: kind === "race" });
  }

  #visit(line: number): void {
    this.#giveRoom("code");
    this.#editor.visit(line);
  }

  #watch(run: Run, code: string, showing: Showing): void {
    this.#playback.show(run, code, { ...showing, elsewhere: showing.elsewhere || this.#mazeChanged() });
    this.#output.commentary.hidden = false;
    if (!showing.step) return;
    this.#giveRoom("picture"); // for the numbers that the mistake cites
    this.#output.reveal();
  }
}
