import type { Stage } from "./stage";

/** Passes on the pointers and the wheel. A guest leaves plain scrolling to the page around it. */
export function forwardPointers(stage: Stage, guest: boolean): void {
  const picture = stage.element;
  const place = (event: MouseEvent): { x: number; y: number } => {
    const box = picture.getBoundingClientRect();
    return { x: event.clientX - box.left, y: event.clientY - box.top };
  };
  const forward = (verb: "press" | "move" | "release" | "leave", event: PointerEvent): void => {
    if (stage.running) stage.send({ do: verb, n: event.pointerId, ...place(event) });
  };
  picture.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || !stage.running) return;
    picture.setPointerCapture(event.pointerId);
    forward("press", event);
  });
  picture.addEventListener("pointermove", (event) => forward("move", event));
  picture.addEventListener("pointerup", (event) => forward("release", event));
  picture.addEventListener("pointercancel", (event) => forward("leave", event));
  picture.addEventListener("pointerleave", (event) => forward("leave", event));

  // A frame round the whole picture is for someone who came by Tab, not for one who clicked and then pressed an arrow.
  document.addEventListener("pointerdown", () => picture.classList.add("clicked"));
  document.addEventListener("keydown", ({ key }) => key === "Tab" && picture.classList.remove("clicked"));
  window.addEventListener("blur", () => picture.classList.remove("clicked"));

  const zoom = (event: WheelEvent): void => {
    // A touchpad's pinch comes as a wheel with Ctrl, in small steps.
    const pinch = event.ctrlKey || event.metaKey;
    if (!stage.running || (guest && !pinch)) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 32);
    const power = Math.min(Math.max(pixels / (pinch ? 100 : 500), -0.3), 0.3);
    stage.send({ do: "wheel", by: Math.exp(-power), ...place(event) });
  };
  picture.addEventListener("wheel", zoom, { passive: false });
}

/** Passes on the keys pressed within scope, except those that the focused control has a use for. */
export function forwardKeys(stage: Stage, scope: GlobalEventHandlers): void {
  scope.addEventListener("keydown", (event) => {
    if (!stage.running || event.defaultPrevented || !event.key || isForControl(event)) return;
    // AltGr, which types [ and ] on many keyboards, is reported as Ctrl and Alt.
    const typed = event.getModifierState("AltGraph");
    if (event.altKey && !typed) return;
    const key = `${(event.ctrlKey || event.metaKey) && !typed ? "Ctrl+" : ""}${event.shiftKey ? "Shift+" : ""}${event.key}`;
    if (!stage.call("isBound", key)) return;
    if (key !== "Escape") event.preventDefault(); // which also closes a menu
    stage.send({ do: "key", text: key });
  });
}

function isForControl({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.matches("[type=range], [type=radio]")) return /^(Arrow|Page|Home|End)/.test(key);
  if (target.matches("[type=checkbox]")) return key === " ";
  if (target.closest("input, select, textarea, [contenteditable], dialog, [data-own-keys]")) return true;
  return target.matches("button, a, summary") && (key === " " || key === "Enter");
}
