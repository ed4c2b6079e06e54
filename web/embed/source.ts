import { maxFileBytes } from "../stage/protocol";
import type { MazeFile } from "./messages";

export function textFile(text: string): MazeFile {
  return { name: "maze", data: new TextEncoder().encode(text) };
}

/** The text of the element's <pre>, in which a course system's editor may have put <br> and hard spaces. */
export function preText(element: Element): string | undefined {
  const pre = element.querySelector("pre")?.cloneNode(true) as Element | undefined;
  for (const lineBreak of pre?.querySelectorAll("br") ?? []) lineBreak.replaceWith("\n");
  return pre?.textContent.replaceAll("\u00a0", " ");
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
