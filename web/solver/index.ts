// "Your solver", as the page sees it. This part is small; the panel and its editor load when first opened.

import { button } from "../parts/controls";
import type { LinkedSolver } from "../share/snippets";
import { h, setChildren } from "../stage/dom";
import { messageOf } from "../stage/errors";
import type { Kind } from "../stage/protocol";
import type { Stage } from "../stage/stage";
import { Drafts, taskFor } from "./drafts";
import { isCode, readSolver } from "./files";
import type * as panel from "./panel";
import type { Ran } from "./playback";
import { type Homework, rulesOnScreen } from "./rules";

/** How it was left. A reload brings this back, and no link holds it. */
export interface Desk {
  open: boolean;
  /** The code that made the reader's run. */
  ran: string | undefined;
  homework: Homework | undefined;
}

export class YourSolver {
  readonly element = h("div", { class: "solver stack" });
  readonly #ran: Ran = { code: undefined };
  readonly #drafts = new Drafts();
  readonly #stage: Stage;
  #opening: Promise<void> | undefined;
  #failures = 0;

  constructor(stage: Stage) {
    this.#stage = stage;
    stage.watch(
      (status) => status.maze?.kind,
      (kind) => kind && this.#drafts.setKind(kind),
    );
    // Ahead of the editor, which would insert the file's text into the draft.
    this.element.addEventListener("drop", (event) => this.#dropped(event), { capture: true });
  }

  /** Fills the element. Call it whenever the element is shown. */
  open(): Promise<void> {
    delete this.element.dataset.room;
    this.#opening ??= this.#load();
    return this.#opening;
  }

  desk(): Desk {
    return { open: !this.element.hidden, ran: this.#ran.code, homework: this.#drafts.homework };
  }

  restoreDesk(desk: Desk | undefined): void {
    [this.#ran.code, this.#drafts.homework] = [desk?.ran, desk?.homework];
  }

  /** What a link needs to open the editor as it is, or undefined if a first visit would do that. */
  linked(): LinkedSolver | undefined {
    const { language, task, as } = this.#drafts.choice;
    const solver = {
      code: this.#drafts.code(),
      language: language === "python" ? language : undefined,
      as: task === "blind" ? undefined : as,
    };
    return Object.values(solver).some(Boolean) ? solver : undefined;
  }

  /**
   * Takes the solver of a link, which does not run, and reports whether the editor shows it.
   * A fresh reader sees it, or their earlier work on it. One who is back sees what they last chose.
   */
  offer({ code, language: named, as }: LinkedSolver, kind: Kind, fresh: boolean): boolean {
    const drafts = this.#drafts;
    const language = named === "python" ? named : "javascript";
    const choice = { language, task: as ? taskFor(as) : "blind", as: as ?? drafts.choice.as } as const;
    drafts.setKind(kind);
    if (as) drafts.homework ??= { as, rules: rulesOnScreen(this.#stage) };
    if (fresh) drafts.choose(choice);
    if (!code) return fresh;
    drafts.offer("link", code, choice);
    if (fresh) drafts.showLink();
    return fresh || drafts.shown()?.id === "link";
  }

  /** Opens a file that was dropped elsewhere on the page, and reports whether it was a solver. A .py may also be a maze. */
  async take(file: File): Promise<boolean> {
    const solver = await readSolver(file).catch(() => undefined);
    const taken = /\.ipynb$/i.test(file.name) || solver?.task !== undefined;
    if (taken) await this.#openFile(file);
    return taken;
  }

  #dropped(event: DragEvent): void {
    const files = [...(event.dataTransfer?.files ?? [])].filter(({ name }) => isCode(name));
    if (!files[0]) return;
    event.preventDefault();
    if (files.length === 1) void this.#openFile(files[0]);
    else this.#stage.say("Drop one solver at a time. The editor holds a single file.", true);
  }

  async #openFile(file: File): Promise<void> {
    try {
      const { code, language, task = this.#drafts.choice.task } = await readSolver(file);
      this.#drafts.choose({ language, task });
      this.#drafts.open(code);
    } catch (error) {
      this.#stage.say(`${file.name}: ${messageOf(error)}`, true);
    }
  }

  async #load(): Promise<void> {
    this.element.textContent = "Loading the editor…";
    try {
      // A browser remembers a failed import by its address.
      const url = new URL(`solver/panel.js${this.#failures ? `?${this.#failures}` : ""}`, document.baseURI);
      const { mount }: typeof panel = await import(url.href);
      await mount(this.element, this.#stage, this.#drafts, this.#ran, (file) => this.#openFile(file));
    } catch {
      setChildren(
        this.element,
        h("p", {}, "The editor could not be loaded."),
        button("Try again", () => this.open()),
      );
      this.#failures++;
      this.#opening = undefined;
    }
  }
}
