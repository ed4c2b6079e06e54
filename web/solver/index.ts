// "Your solver", as the page sees it. This part is small; the panel and its editor load when first opened.

import { button } from "../parts/controls";
import { h, setChildren } from "../stage/dom";
import type { Kind } from "../stage/protocol";
import type { Stage } from "../stage/stage";
import { Drafts } from "./drafts";
import type * as panel from "./panel";

export class YourSolver {
  readonly element = h("div", { class: "solver stack" });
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
    this.#opening ??= this.#load();
    return this.#opening;
  }

  /** The code in the editor, which each kind of maze has its own of, or undefined for the untouched starter. */
  code(): string | undefined {
    return this.#drafts.code();
  }

  /**
   * Takes the code of a link, which does not run, and reports whether the editor shows it.
   * It does to a fresh reader. One who is back sees what they last chose.
   */
  offer(code: string, kind: Kind, fresh: boolean): boolean {
    this.#drafts.setKind(kind);
    this.#drafts.offer("link", code);
    if (fresh) this.#drafts.show("link");
    return this.#drafts.shown()?.id === "link";
  }

  async #load(): Promise<void> {
    this.element.textContent = "Loading the editor…";
    try {
      // A browser remembers a failed import by its address.
      const url = new URL(`solver/panel.js${this.#failures ? `?${this.#failures}` : ""}`, document.baseURI);
      const { mount }: typeof panel = await import(url.href);
      await mount(this.element, this.#stage, this.#drafts);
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
