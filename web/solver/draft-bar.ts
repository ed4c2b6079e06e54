import { button } from "../parts/controls";
import { type Child, h, setChildren } from "../stage/dom";
import type { Drafts, Origin, Version } from "./drafts";
import { link } from "./link";

const origins: Record<Origin, { name: string; about: string }> = {
  link: { name: "From a link", about: "This code came with a link, and runs only when you press Run." },
  starter: { name: "From the starter", about: "This began as the starter." },
  draft: { name: "Earlier draft", about: "This is an earlier draft of yours." },
};

const times = new Intl.DateTimeFormat(undefined, {
  month: "short",
  day: "numeric",
  hour: "numeric",
  minute: "2-digit",
});

/** Says whose code is in the editor when it is not the draft, and leads from each version to the others. */
export class DraftBar {
  readonly element = h("div", { class: "solver-draft row" });
  readonly #drafts: Drafts;
  readonly #chosen: () => void;

  /** `chosen` is called after a button, which then goes, so that the focus can move on. */
  constructor(drafts: Drafts, chosen: () => void) {
    this.#drafts = drafts;
    this.#chosen = chosen;
  }

  update(): void {
    const shown = this.#drafts.shown();
    const refused =
      this.#drafts.unsaved && h("p", {}, "This browser will not store your code. Copy it before you leave.");
    setChildren(this.element, ...(shown ? this.#aboutVersion(shown) : this.#otherVersions()), refused);
    this.element.hidden = !this.element.hasChildNodes();
  }

  #aboutVersion({ origin, time }: Version): Child[] {
    const drafts = this.#drafts;
    const hasDraft = drafts.draft() !== undefined;
    const remove = (): unknown => confirm("Delete this version? Your draft stays.") && drafts.delete();
    return [
      h("p", {}, origins[origin].about, hasDraft && " Your draft is kept too."),
      hasDraft &&
        button(
          "Back to my draft",
          this.#then(() => drafts.show("")),
        ),
      hasDraft &&
        button(
          "Replace my draft",
          this.#then(() => drafts.adopt()),
        ),
      time !== undefined && button("Delete", this.#then(remove)),
    ];
  }

  /** The untouched starter has a button of its own. */
  #otherVersions(): Child[] {
    const others = this.#drafts.versions().filter(({ id }) => id !== "starter");
    const entry = ({ id, origin, time }: Version): HTMLElement =>
      link(
        origins[origin].name + (time ? `, ${times.format(time)}` : ""),
        this.#then(() => this.#drafts.show(id)),
      );
    return others.length > 0 ? [h("span", {}, "Also kept:"), ...others.map(entry)] : [];
  }

  #then(action: () => unknown): () => void {
    return () => {
      action();
      this.#chosen();
    };
  }
}
