import { h, setChildren, setText } from "../stage/dom";
import { link } from "./link";
import type { Progress } from "./sandbox/python";

/** Says how far Python is from ready, and nothing once it is. */
export class PythonStatus {
  readonly element = h("div", { class: "solver-python row hint", "aria-live": "polite" });
  readonly #text = h("span");
  readonly #bar = h("progress", { max: 1, "aria-label": "Loading Python" });
  readonly #again: HTMLElement;

  constructor(retry: () => void) {
    this.#again = link("Try again", retry);
  }

  show(progress: Progress): void {
    if (progress.phase === "ready") {
      setChildren(this.element);
    } else if (progress.phase === "failed") {
      setChildren(this.element, `Python could not be loaded: ${progress.reason}.`, this.#again);
    } else {
      const fetching = progress.phase === "fetching";
      setText(this.#text, fetching ? `Fetching Python, ${(PYTHON.packed / 1e6).toFixed(1)} MB` : "Starting Python");
      if (fetching) this.#bar.value = progress.done;
      else this.#bar.removeAttribute("value");
      if (!this.#bar.parentNode) setChildren(this.element, this.#text, this.#bar);
    }
  }
}
