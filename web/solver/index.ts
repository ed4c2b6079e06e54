// "Your solver", as the page sees it. This part is small; the panel and its editor load when first opened.

import { h } from "../stage/dom";
import type { Stage } from "../stage/stage";
import { Drafts, type Kind } from "./drafts";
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
      (kind) => kind && this.#drafts.setKind(kind as Kind),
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

  /** Puts code from a link in the editor, for that kind of maze. It does not run, and the reader's draft is kept. */
  offer(code: string, kind: Kind): void {
    this.#drafts.offer({ code, from: "link" }, kind);
  }

  async #load(): Promise<void> {
    this.element.textContent = "Loading the editor…";
    try {
      // A browser remembers a failed import by its address.
      const url = new URL(`solver/panel.js${this.#failures ? `?${this.#failures}` : ""}`, document.baseURI);
      const { mount }: typeof panel = await import(url.href);
      await mount(this.element, this.#stage, this.#drafts);
    } catch {
      this.element.textContent = "The editor could not be loaded. Check the connection, and open this again.";
      this.#failures++;
      this.#opening = undefined;
    }
  }
}
