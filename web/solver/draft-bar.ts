import { button } from "../parts/controls";
import { type Child, h, setChildren } from "../stage/dom";
import type { Drafts, Origin, Version } from "./drafts";
import { link } from "./link";

const origins: Record<Origin, { name: string; about: string }> = {
  link: { name: "From a link", about: "This code came with a link, and runs only when you press Run." },
  starter: { name: "From the starter", about: "This began as the starter." },
  file: { name: "From a file", about: "This code came from a file." },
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
    const drafts = this.#drafts;
    const shown = drafts.shown();
    const about = drafts.showsWorkOnLink()
      ? "This is your work on the link's code."
      : shown && origins[shown.origin].about;
    setChildren(
      this.element,
      about && h("p", {}, about, shown && drafts.draft() !== undefined && " Your draft is kept too."),
      ...(shown ? this.#buttons(shown) : []),
      ...this.#otherVersions(shown),
      drafts.unsaved && h("p", {}, "This browser will not store your code. Press Save before you leave."),
    );
    this.element.hidden = !this.element.hasChildNodes();
  }

  #buttons({ time }: Version): Child[] {
    const drafts = this.#drafts;
    const hasDraft = drafts.draft() !== undefined;
    const remove = (): unknown => confirm("Delete this version? Your draft stays.") && drafts.delete();
    return [
      hasDraft &&
        button(
          "Back to my draft",
          this.#then(() => drafts.show("")),
        ),
      hasDraft &&
        !drafts.unsaved &&
        button(
          "Replace my draft",
          this.#then(() => drafts.adopt()),
        ),
      time !== undefined && button("Delete", this.#then(remove)),
    ];
  }

  /** The untouched starter has a button of its own. */
  #otherVersions(shown: Version | undefined): Child[] {
    const others = this.#drafts.versions().filter(({ id }) => id !== "starter" && id !== shown?.id);
    const entry = ({ id, origin, time }: Version): HTMLElement =>
      link(
        id === "link" ? "The link's own code" : origins[origin].name + (time ? `, ${times.format(time)}` : ""),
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
