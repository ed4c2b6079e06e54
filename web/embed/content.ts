// What an author wrote inside the tag, wherever Markdown or an editor has left it.

const rewritten = "Markdown has rewritten the maze. Put it in a <pre>, with a blank line before that and after it.";

/** The maze and the still of one tag. */
export class Content {
  readonly #tag: Element;
  /** Blocks that were written inside the tag, and lie after it. */
  #strays: HTMLElement[] = [];

  constructor(tag: Element) {
    this.#tag = tag;
  }

  /** Looks at the page afresh, and returns a text that changes whenever the maze does. */
  read(): string {
    this.showStrays(true);
    this.#strays = findStrays(this.#tag);
    this.showStrays(false);
    try {
      return this.maze() ?? "";
    } catch {
      return rewritten;
    }
  }

  /** Strays are hidden, like the rest of the content, unless the figure cannot be made of them. */
  showStrays(shown: boolean): void {
    for (const { style } of this.#strays) style.display = shown ? "" : "none";
  }

  get still(): Element | undefined {
    return this.#find("picture, img")[0];
  }

  /** Returns the text of the maze, if there is one. It throws if that has not come through whole. */
  maze(): string | undefined {
    // A highlighter may put line numbers in a <pre> of their own, and both in a third.
    const pre = this.#find("pre").find((it) => !it.querySelector("pre") && !it.closest(".linenos, .lineno"));
    const copy = document.createElement("div");
    for (const node of (pre ?? this.#tag).childNodes) copy.append(node.cloneNode(true));
    for (const other of copy.querySelectorAll("picture, noscript, script, style, button")) other.remove();
    for (const lineBreak of copy.querySelectorAll("br")) lineBreak.replaceWith("\n");
    const text = copy.textContent.replace(/\u00a0/g, " "); // from a course system's editor
    if (!pre && !text.trim() && this.#strays.every(isPicture)) return undefined;
    if (copy.querySelector("p, h1, h2, h3, h4, h5, h6, table, li") || (!pre && !text.trim()))
      throw new Error(rewritten);
    // Jekyll leaves what is inside a tag alone, fences and all.
    return pre ? text : (/^\s*(`{3,}|~{3,}).*\n([\s\S]*?)[ \t]*\1\s*$/.exec(text)?.[2] ?? text);
  }

  #find(selector: string): Element[] {
    const within = (root: Element): Element[] =>
      (root.matches(selector) ? [root] : []).concat(...root.querySelectorAll(selector));
    return [this.#tag, ...this.#strays].flatMap(within);
  }
}

/**
 * Most kinds of Markdown put the opening tag in a paragraph, whose end closes it. What was inside
 * then follows that paragraph, up to an empty one, which is all that is left of the closing tag.
 */
function findStrays(tag: Element): HTMLElement[] {
  if (!tag.matches("p > :last-child:not([maze], [src])") || tag.querySelector("pre")) return [];
  const blocks: HTMLElement[] = [];
  let next = tag.parentElement?.nextElementSibling;
  for (; next instanceof HTMLElement && !isEmpty(next) && blocks.length < 100; next = next.nextElementSibling) {
    if (next.matches(tag.localName) || next.querySelector(tag.localName)) break;
    blocks.push(next);
  }
  const [first, ...rest] = blocks.filter((block) => !isPicture(block));
  const code = first?.matches("pre") || first?.querySelector("pre");
  const prose = blocks.some((block) => /\p{L}{4}/u.test(block.textContent));
  if (next && isEmpty(next) && (code ? rest.length === 0 : !prose)) return blocks;
  return blocks[0]?.matches("pre") ? [blocks[0]] : [];
}

function isEmpty(block: Element): boolean {
  return block.matches("p:empty");
}

function isPicture(block: Element): boolean {
  return !block.textContent.trim() && (block.matches("img") || block.querySelector("img") !== null);
}
