import { watchState } from "../stage/changes";
import { h, setText } from "../stage/dom";
import { messageOf } from "../stage/errors";
import type { Stage } from "../stage/stage";
import { reach, type Snippet } from "./snippets";

/**
 * Copies a text, and shows it for copying by hand. The box keeps up with the screen.
 * A copy is no save: the next thing copied takes its place.
 */
export class CopyBox {
  readonly #news = h("p", { class: "hint", role: "status" });
  readonly #field = h("textarea", { rows: 4, readonly: true, hidden: true, "aria-label": "Text to copy" });
  readonly elements = [this.#news, this.#field];
  readonly #stage: Stage;
  #shown: { what: string; make(): Snippet } | undefined;

  constructor(stage: Stage) {
    this.#stage = stage;
    watchState(stage, () => this.refresh());
    this.#field.addEventListener("copy", () => this.refresh()); // which comes before the browser takes the text
  }

  async copy(what: string, make: () => Snippet): Promise<void> {
    this.#shown = { what, make };
    const snippet = this.#fill();
    if (!snippet) return;
    try {
      await navigator.clipboard.writeText(snippet.text);
      setText(this.#news, `Copied the ${what}. ${caveats(snippet)}`);
    } catch {
      this.#field.focus();
      this.#field.select();
      setText(this.#news, `This browser would not copy it, so copy the text below. ${caveats(snippet)}`);
    }
  }

  refresh(): void {
    const before = this.#field.value;
    const snippet = this.#fill();
    if (!snippet || this.#field.value === before) return;
    if (document.activeElement === this.#field) this.#field.select();
    setText(this.#news, `The ${this.#shown?.what} has changed, so copy it again. ${caveats(snippet)}`);
  }

  clear(): void {
    this.#shown = undefined;
    this.#field.hidden = true;
    setText(this.#news, "");
  }

  #fill(): Snippet | undefined {
    try {
      const snippet = this.#shown?.make();
      if (snippet) Object.assign(this.#field, { value: snippet.text, hidden: false });
      return snippet;
    } catch (error) {
      this.clear();
      this.#stage.say(messageOf(error), true);
      return undefined;
    }
  }
}

function caveats({ lacks, advice }: Snippet): string {
  const where = reach(location.hostname);
  return [
    advice,
    where &&
      `Its address is local, so it works ${where}. For others, put the site on a web host, or export a web page.`,
    lacks.length > 0 && `It cannot hold ${new Intl.ListFormat("en").format(lacks)}; an exported web page can.`,
  ]
    .filter(Boolean)
    .join(" ");
}
