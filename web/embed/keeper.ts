import { recall, remember } from "../stage/memory";
import type { SavedBookmark } from "./bookmark";
import { attributeNames } from "./messages";
import type { Choice } from "./source";

export interface Kept extends SavedBookmark {
  choice: Choice;
}

type Stored = Kept & { attributes: (string | null)[] };

const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];

/** Keeps a figure over a reload, with the attributes that scripts have set since it was written. */
export class Keeper {
  readonly #tag: Element;
  /** Names the figure, as it was written, among those of the tab. */
  readonly #key: string;

  constructor(tag: Element) {
    this.#tag = tag;
    this.#key = JSON.stringify([location.pathname + location.search, numberOf(tag), this.#attributes()]);
  }

  keep(kept: Kept): void {
    remember<Stored>(this.#key, { ...kept, attributes: this.#attributes() });
  }

  /** Puts the attributes back, and returns the rest. A new visit starts afresh, unless that would lose edits. */
  restore(): Partial<Kept> | undefined {
    const { attributes, ...kept } = recall<Stored>(this.#key);
    const edited = kept.state?.unsaved || kept.setAside?.length;
    if (!(attributes || kept.note) || (visit?.type === "navigate" && !edited)) return undefined;
    for (const [i, name] of attributeNames.entries()) {
      const value = attributes?.[i];
      if (value === null) this.#tag.removeAttribute(name);
      else if (value !== undefined) this.#tag.setAttribute(name, value);
    }
    return kept;
  }

  #attributes(): (string | null)[] {
    return attributeNames.map((name) => this.#tag.getAttribute(name));
  }
}

/** Counts a figure among those of its page, from 1. */
export function numberOf(tag: Element): number {
  return [...document.querySelectorAll(tag.localName)].indexOf(tag) + 1;
}
