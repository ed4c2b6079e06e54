import { h } from "../stage/dom";

/** A button that looks like a link. */
export function link(text: string, onclick: () => void): HTMLButtonElement {
  return h("button", { type: "button", class: "solver-link", onclick }, text);
}
