import type { Stage } from "./stage";
import { Swipes } from "./swipes";

/** Passes on the pointers and the wheel. A stage that is embedded in someone else's page leaves plain scrolling to that page. */
export function forwardPointers(stage: Stage, { embedded = false } = {}): void {
  const picture = stage.element;
  picture.classList.toggle("embedded", embedded);
  const place = (event: MouseEvent): { x: number; y: number } => {
    const box = picture.getBoundingClientRect();
    return { x: event.clientX - box.left, y: event.clientY - box.top };
  };
  const forward = (verb: "press" | "move" | "release" | "leave", event: PointerEvent): void => {
    if (stage.running) stage.send({ do: verb, pointer: event.pointerId, shift: event.shiftKey, ...place(event) });
  };
  const swipes = new Swipes();
  stage.watch(
    ({ edits }) => edits.paints,
    (paints) => picture.classList.toggle("painting", paints === true),
  );
  picture.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || !stage.running) return;
    picture.setPointerCapture(event.pointerId);
    if (embedded && !stage.status?.edits.paints) swipes.press(event);
    forward("press", event);
  });
  picture.addEventListener("pointermove", (event) => swipes.move(event) && forward("move", event));
  picture.addEventListener("pointerup", (event) => forward(swipes.release(event) ? "release" : "leave", event));
  picture.addEventListener("pointercancel", (event) => {
    swipes.release(event);
    forward("leave", event);
  });
  picture.addEventListener("pointerleave", (event) => forward("leave", event));

  // A frame round the whole picture is for someone who came by Tab, not for one who clicked and then pressed an arrow.
  document.addEventListener("pointerdown", () => picture.classList.add("clicked"));
  document.addEventListener("keydown", ({ key }) => key === "Tab" && picture.classList.remove("clicked"));
  window.addEventListener("blur", () => picture.classList.remove("clicked"));

  const zoom = (event: WheelEvent): void => {
    // A touchpad's pinch comes as a wheel with Ctrl, in small steps.
    const pinch = event.ctrlKey || event.metaKey;
    if (!stage.running || (embedded && !pinch)) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 32);
    const power = Math.min(Math.max(pixels / (pinch ? 100 : 500), -0.3), 0.3);
    stage.send({ do: "wheel", factor: Math.exp(-power), ...place(event) });
  };
  picture.addEventListener("wheel", zoom, { passive: false });
}

/**
 * Passes on the keys pressed within scope, except those that the focused control has a use for.
 * A control that has the focus only because it was clicked has no use for any.
 */
export function forwardKeys(stage: Stage, scope: GlobalEventHandlers): void {
  let byPointer = false;
  scope.addEventListener("click", ({ detail }) => {
    byPointer ||= detail > 0; // which a click made by a key, or passed on by a label, is not
  });
  scope.addEventListener("keydown", (event) => {
    if (event.key === "Tab") byPointer = false;
    if (!stage.running || event.defaultPrevented || !event.key || isForControl(event, byPointer)) return;
    // AltGr, which types [ and ] on many keyboards, is reported as Ctrl and Alt.
    const typed = event.getModifierState("AltGraph");
    if (event.altKey && !typed) return;
    const key = `${(event.ctrlKey || event.metaKey) && !typed ? "Ctrl+" : ""}${event.shiftKey ? "Shift+" : ""}${event.key}`;
    if (!stage.call("isBound", key)) return;
    if (key !== "Escape") event.preventDefault(); // which also closes a menu
    // Once these keys work the picture, the next Enter or Space is meant for it too.
    if (/^(Arrow|Enter$| $)/.test(event.key)) stage.element.focus({ preventScroll: true });
    stage.send({ do: "key", name: key });
  });
}

function isForControl({ target, key }: KeyboardEvent, byPointer: boolean): boolean {
  if (!(target instanceof Element)) return false;
  if (target.closest("dialog")) return true;
  const moves = /^(Arrow|Page|Home|End)/.test(key);
  if (target.matches("[type=range]")) return moves;
  if (target.matches("[type=radio], [type=checkbox], button, a, summary")) {
    return !byPointer && (key === " " || key === "Enter" || (moves && target.matches("[type=radio]")));
  }
  if (target.matches("[data-scrolls]")) return !byPointer && moves;
  return target.closest("input, select, textarea, [contenteditable]") !== null;
}
