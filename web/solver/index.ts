// "Your solver", as the page sees it. This part is small; the panel and its editor load when first opened.

import { button } from "../parts/controls";
import type { LinkedSolver } from "../share/snippets";
import { h, setChildren } from "../stage/dom";
import type { Kind } from "../stage/protocol";
import type { Stage } from "../stage/stage";
import { Drafts } from "./drafts";
import type * as panel from "./panel";
import type { Ran } from "./playback";

export class YourSolver {
  readonly element = h("div", { class: "solver stack" });
  readonly ran: Ran = { code: undefined };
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
  }

  /** Fills the element. Call it whenever the element is shown. */
  open(): Promise<void> {
    delete this.element.dataset.room;
    this.#opening ??= this.#load();
    return this.#opening;
  }

  /** What a link needs to open the editor as it is, or undefined if a first visit would do that. */
  linked(): LinkedSolver | undefined {
    const { language, task, as } = this.#drafts.choice;
    const solver = {
      code: this.#drafts.code(),
      language: language === "python" ? language : undefined,
      as: task === "search" ? as : undefined,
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
    const choice = { language, task: as ? "search" : "blind", as: as ?? drafts.choice.as } as const;
    drafts.setKind(kind);
    if (fresh) drafts.choose(choice);
    if (!code) return fresh;
    drafts.offer("link", code, choice);
    if (fresh) drafts.showLink();
    return fresh || drafts.shown()?.id === "link";
  }

  async #load(): Promise<void> {
    this.element.textContent = "Loading the editor…";
    try {
      // A browser remembers a failed import by its address.
      const url = new URL(`solver/panel.js${this.#failures ? `?${this.#failures}` : ""}`, document.baseURI);
      const { mount }: typeof panel = await import(url.href);
      await mount(this.element, this.#stage, this.#drafts, this.ran);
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
