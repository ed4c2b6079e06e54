import { h } from "../stage/dom";
import type { Marked } from "../stage/protocol";

/** A row's first wrong step as a live figure, and the page that its student gets. */
export function detail(mark: Marked, page: string, trace: Uint8Array<ArrayBuffer>, signal: AbortSignal): HTMLElement {
  const sheet = h(
    "details",
    { open: trace.length === 0 },
    h("summary", {}, "The feedback that this student gets"),
    h("iframe", { sandbox: "", srcdoc: page, title: `Feedback for ${mark.handin}` }),
  );
  return h(
    "div",
    { class: "detail stack" },
    mark.unmarked && h("p", {}, `This was not marked: ${mark.unmarked}.`),
    mark.hint && h("p", {}, mark.hint),
    trace.length > 0 && figure(mark, trace, signal),
    page && sheet,
  );
}

function figure(mark: Marked, trace: Uint8Array<ArrayBuffer>, signal: AbortSignal): HTMLElement {
  const src = URL.createObjectURL(new Blob([trace]));
  signal.addEventListener("abort", () => URL.revokeObjectURL(src));
  return h("lampless-maze", {
    src,
    step: mark.step || "end",
    controls: "play step scrubber speed caption code",
    theme: document.documentElement.dataset.theme,
    label: `The run of ${mark.handin} in ${mark.maze}`,
  });
}
