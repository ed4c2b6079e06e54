// Keys go to a frame alone once it has the focus, so a slide show round it would not hear its presenter's clicker.

export type Key = Pick<KeyboardEvent, "key" | "code" | "keyCode">;

/** Calls back for each key that turns a page. */
export function onPageKeys(listener: (key: Key) => void): void {
  const hear = ({ key, code, keyCode, shiftKey, ctrlKey, altKey, metaKey }: KeyboardEvent): void => {
    if (/^Page(Up|Down)$/.test(key) && !(shiftKey || ctrlKey || altKey || metaKey)) listener({ key, code, keyCode });
  };
  addEventListener("keydown", hear, { capture: true });
}

/** Presses a key on a frame, in the page that holds it. A page that has a use for the key gets the focus back too. */
export function pressInPage(frame: HTMLElement, key: Key): void {
  const event = new KeyboardEvent("keydown", { ...key, bubbles: true, cancelable: true, composed: true });
  if (frame.dispatchEvent(event)) return;
  frame.blur();
  frame.ownerDocument.defaultView?.focus();
}
