type Attributes = Record<string, string | number | boolean | undefined | ((event: Event) => unknown)>;
export type Child = Node | string | false | null | undefined;

/**
 * Makes an element. A function under `onclick` and the like is a listener, and
 * false or undefined leaves an attribute out. Strings become text, never markup.
 */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return fill(document.createElement(tag), attributes, children);
}

/** Like `h`, for SVG. */
export function svg(tag: keyof SVGElementTagNameMap, attributes: Attributes = {}, ...children: Child[]): SVGElement {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

function fill<E extends Element>(element: E, attributes: Attributes, children: Child[]): E {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value !== false && value !== undefined) element.setAttribute(name, value === true ? "" : String(value));
  }
  setChildren(element, ...children);
  return element;
}

export function setChildren(element: Element, ...children: Child[]): void {
  element.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
}

/** Leaves the same text alone, which spares a layout and keeps a screen reader from repeating it. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** Hands a file to the browser to save. */
export function download(name: string, data: BlobPart, type = "application/octet-stream"): void {
  const href = URL.createObjectURL(new Blob([data], { type }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export interface Size {
  width: number;
  height: number;
}

/** Asks the viewer for a file. Any will do, since formats are told by their content. */
export function chooseFile(chosen: (file: File) => unknown): void {
  const input = h("input", { type: "file", hidden: true });
  input.oncancel = () => input.remove();
  input.onchange = () => {
    input.remove();
    if (input.files?.[0]) chosen(input.files[0]);
  };
  document.body.append(input); // iOS tells a detached input nothing
  input.click();
}
