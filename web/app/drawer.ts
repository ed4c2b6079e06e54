import { iconButton } from "../parts/controls";
import { type IconName, icon } from "../parts/icons";
import { type Child, h, type Size } from "../stage/dom";
import "./drawer.css";

export interface Panel {
  name: string;
  icon: IconName;
  content: HTMLElement;
  /** It holds code. */
  wide?: boolean;
  /** Called each time that it is shown. */
  opened?: () => unknown;
}

/** A menu of panels, and the place where one of them shows: beside the picture, or on a phone under it. */
export class Drawer {
  readonly menu = h("nav", { "aria-label": "Panels" });
  readonly element = h("aside", { class: "drawer", hidden: true, "aria-labelledby": "drawer-title" });
  readonly #title = h("h2", { id: "drawer-title", tabindex: -1 });
  readonly #entries = new Map<Panel, HTMLElement>();
  #shown: Panel | undefined;

  constructor(panels: Panel[]) {
    for (const panel of panels) {
      const onclick = (): void => (panel === this.#shown ? this.close() : this.open(panel.name));
      const entry = h("button", { type: "button", "aria-expanded": "false", onclick }, icon(panel.icon), panel.name);
      this.#entries.set(panel, entry);
      panel.content.hidden = true;
    }
    this.menu.append(...this.#entries.values());
    const close = iconButton("close", "Close the panel", () => this.close());
    const contents = panels.map(({ content }) => content);
    this.element.append(
      h("div", { class: "drawer-head" }, this.#title, close),
      h("div", { class: "drawer-body" }, ...contents),
    );
    this.element.addEventListener("keydown", (event) => {
      // An editor has its own use for Escape.
      if (event.key !== "Escape" || (event.target instanceof HTMLElement && event.target.isContentEditable)) return;
      event.preventDefault();
      this.close();
    });
  }

  open(name: string): void {
    this.#show([...this.#entries.keys()].find((panel) => panel.name === name));
    this.#title.focus();
    this.#shown?.opened?.();
  }

  close(): void {
    const entry = this.#shown && this.#entries.get(this.#shown);
    this.#show(undefined);
    entry?.focus();
  }

  /** Closes the drawer if it stands where the dock would. */
  makeRoom(): void {
    if (document.querySelector(".dock")?.clientWidth === 0) this.close();
  }

  #show(shown: Panel | undefined): void {
    this.#shown = shown;
    this.#title.textContent = shown?.name ?? "";
    this.element.hidden = !shown;
    document.body.dataset.drawer = shown ? (shown.wide ? "wide" : "open") : "closed";
    for (const [panel, entry] of this.#entries) {
      panel.content.hidden = panel !== shown;
      entry.setAttribute("aria-expanded", String(panel === shown));
    }
  }
}

/** Returns an element's size as it is with no panel open. The page is put back before it is painted. */
export function sizeWithoutPanel(element: HTMLElement): Size {
  const { dataset } = document.body;
  const before = dataset.drawer;
  dataset.drawer = "aside";
  const size = { width: element.clientWidth, height: element.clientHeight };
  dataset.drawer = before;
  return size;
}

/** A part of a panel, under a heading. */
export function section(heading: string, ...children: Child[]): HTMLElement {
  return h("section", { class: "stack" }, h("h3", {}, heading), ...children);
}
