import { maxFileBytes } from "../stage/protocol";
import type { MazeFile } from "./messages";

export function textFile(text: string): MazeFile {
  return { name: "maze", data: new TextEncoder().encode(text) };
}

/** Markdown closes a tag that it takes for part of a paragraph, which leaves the <pre> just after that. */
export function findPre(element: Element): Element | undefined {
  const closedEarly = element.matches("p > :last-child:not([maze], [src])");
  const next = closedEarly ? element.parentElement?.nextElementSibling : undefined;
  return element.querySelector("pre") ?? (next?.matches("pre") ? next : undefined);
}

/** A course system's editor may have put <br> and hard spaces in the text. */
export function preFile(pre: Element): MazeFile {
  if (pre.querySelector("p, h1, h2, h3, h4, h5, h6")) {
    throw new Error("Markdown has rewritten the maze. Put a blank line before its <pre>.");
  }
  const copy = pre.cloneNode(true) as Element;
  for (const lineBreak of copy.querySelectorAll("br")) lineBreak.replaceWith("\n");
  return textFile(copy.textContent.replaceAll("\u00a0", " "));
}

export async function fetchFile(src: string): Promise<MazeFile> {
  const response = await fetch(src).catch(() => {
    throw new Error(`${src} could not be fetched. It must be on the page's own host, or on one that allows CORS.`);
  });
  if (!response.ok) throw new Error(`${src}: the server answered ${response.status}`);
  if (Number(response.headers.get("Content-Length")) > maxFileBytes) {
    void response.body?.cancel();
    throw new Error(`${src} is past the limit of ${maxFileBytes >> 20} MiB`);
  }
  return { name: src, data: new Uint8Array(await response.arrayBuffer()) };
}
