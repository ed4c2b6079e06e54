import { h } from "../stage/dom";
import type { Drafts } from "./drafts";

const origins = {
  link: "This code came with the link, and runs only when you press Run.",
  starter: "This is the starter.",
};

/** Says whose code is in the editor when it is not the reader's draft, and when that cannot be saved. */
export class DraftBar {
  readonly element = h("div", { class: "solver-draft row" });
  readonly #drafts: Drafts;
  readonly #text = h("p");
  readonly #choices: HTMLElement[];

  /** `chosen` is called after a button, which then hides, so that the focus can move on. */
  constructor(drafts: Drafts, chosen: () => void) {
    const choice = (label: string, action: () => void): HTMLElement => {
      const onclick = (): void => {
        action();
        chosen();
      };
      return h("button", { type: "button", onclick }, label);
    };
    this.#drafts = drafts;
    this.#choices = [
      choice("Back to my draft", () => drafts.dismissGuest()),
      choice("Replace my draft", () => drafts.keepGuest()),
    ];
    this.element.append(this.#text, ...this.#choices);
  }

  update(): void {
    const guest = this.#drafts.guest();
    const hidesDraft = guest !== undefined && this.#drafts.draft() !== undefined;
    this.element.hidden = !guest && !this.#drafts.unsaved;
    this.#text.textContent = guest
      ? origins[guest.from] + (hidesDraft ? " Your draft is kept; edits here are not saved." : "")
      : "This browser will not store your draft. Copy it before you leave.";
    for (const button of this.#choices) button.hidden = !hidesDraft;
  }
}
