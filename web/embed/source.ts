import { maxFileBytes } from "../stage/protocol";
import type { Content } from "./content";
import { type MazeFile, readingNames } from "./messages";

/** The attribute that names the maze, with the tag's content in its absence, or else the text that a script gave. */
export type Choice = "src" | "maze" | { text: string };

/** Where a figure's maze comes from. */
export class Source {
  readonly choice: Choice;
  readonly #value: string | null;
  readonly #content: Content;
  readonly #reading: [string, string][];
  #fetched: MazeFile | undefined;

  constructor(choice: Choice, tag: Element, content: Content) {
    this.choice = choice;
    this.#value = typeof choice === "string" ? tag.getAttribute(choice) : choice.text;
    this.#content = content;
    this.#reading = readingNames
      .filter((name) => tag.hasAttribute(name))
      .map((name) => [name, tag.getAttribute(name) ?? ""]);
  }

  /** Returns the maze's file, or undefined for an ID. A fetch that failed is tried again the next time. */
  async file(): Promise<MazeFile | undefined> {
    const file = await this.#load();
    const [unused] = this.#reading[0] ?? [];
    if (!file && unused) throw new Error(`The attribute ${unused} is for a maze from src or the tag's content.`);
    return file && { ...file, reading: Object.fromEntries(this.#reading) };
  }

  async #load(): Promise<MazeFile | undefined> {
    if (this.#value === null) return textFile(this.#content.maze());
    if (this.choice === "src") this.#fetched ??= await fetchFile(this.#value);
    return typeof this.choice === "string" ? this.#fetched : textFile(this.#value);
  }
}

function textFile(text: string | undefined): MazeFile | undefined {
  return text === undefined ? undefined : { name: "maze", data: new TextEncoder().encode(text) };
}

/** An error names the whole address, since a relative one seldom leads where its author thinks. */
async function fetchFile(src: string): Promise<MazeFile> {
  const name = src.startsWith("data:") ? "maze" : src; // pandoc can put a whole file in the attribute
  const address = name === src ? Object.assign(document.createElement("a"), { href: src }).href : name;
  const response = await fetch(src).catch(() => {
    throw new Error(`${address} could not be fetched. It must be on the page's own host, or on one that allows CORS.`);
  });
  if (!response.ok) throw new Error(`The server answered ${response.status} for src="${name}", which is ${address}`);
  if (Number(response.headers.get("Content-Length")) > maxFileBytes) {
    void response.body?.cancel();
    throw new Error(`${name} is past the limit of ${maxFileBytes >> 20} MiB`);
  }
  return { name, data: new Uint8Array(await response.arrayBuffer()) };
}
