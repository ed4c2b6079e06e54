// The code in the editor. Each kind of maze has the reader's draft, and other versions that can be shown in its place.
// Nothing that was typed is ever overwritten: it stays a version until the reader deletes it.
import type { Kind } from "../stage/protocol";
import { Store } from "./store";

export type Origin = "link" | "starter" | "draft";

export interface Version {
  /** Its key in storage or, for a link's code or the starter that nobody has changed, its origin. */
  id: string;
  origin: Origin;
  /** When it was first stored, in milliseconds, if it is. */
  time?: number;
}

/** The keys hold the format's version. In version 1 a value is the code itself. */
const draftKey = (kind: Kind): string => `lampless.solver.v1.${kind}`;
/** Goes on with a version's time and origin, as in ".1767225600000.starter". */
const keptKey = (kind: Kind): string => `${draftKey(kind)}.kept`;
const shownKey = (kind: Kind): string => `${draftKey(kind)}.shown`;

/** Fires "change" when the editor has other code to show. */
export class Drafts extends EventTarget {
  kind: Kind = "mine";
  readonly #store = new Store(() => localStorage);
  readonly #tab = new Store(() => sessionStorage);
  /** The versions that nobody has changed, which can be had again and so are not stored. */
  readonly #offered: Record<Kind, Map<string, string>> = { mine: new Map(), walls: new Map() };

  constructor() {
    super();
    // Follow another tab's edits, which the next key pressed here would otherwise overwrite.
    addEventListener("storage", ({ key, newValue }) => {
      if (newValue !== null && key === (this.shown()?.id ?? draftKey(this.kind))) this.#changed();
    });
  }

  /** Whether the browser has refused to store something. */
  get unsaved(): boolean {
    return this.#store.failing;
  }

  setKind(kind: Kind): void {
    if (kind === this.kind) return;
    this.kind = kind;
    this.#changed();
  }

  /** The reader's own code, if they have written any. */
  draft(): string | undefined {
    return this.#store.get(draftKey(this.kind));
  }

  /** The other versions, oldest first. */
  versions(): Version[] {
    const kept = this.#store.keys(keptKey(this.kind)).map((id) => {
      const [time, origin] = id.split(".").slice(-2);
      return { id, origin: origin as Origin, time: Number(time) };
    });
    return [...kept, ...[...this.#offered[this.kind].keys()].map((id) => ({ id, origin: id as Origin }))];
  }

  /** The version in the editor, or undefined for the draft. */
  shown(): Version | undefined {
    return this.versions().find(({ id }) => id === this.#tab.get(shownKey(this.kind)));
  }

  code(): string | undefined {
    const id = this.shown()?.id;
    return id === undefined ? this.draft() : (this.#offered[this.kind].get(id) ?? this.#store.get(id));
  }

  /** Shows a version or, for "", the draft. */
  show(id: string): void {
    this.#choose(id);
    this.#changed();
  }

  /** Adds a link's code or the starter to the versions. */
  offer(origin: Origin, code: string): void {
    this.#offered[this.kind].set(origin, code);
    if (this.shown()?.id === origin) this.#changed();
  }

  /** Takes an edit. What was only offered becomes a stored version or, where there is no draft, the draft. */
  edit(code: string): void {
    const shown = this.shown();
    if (shown?.time) {
      this.#store.set(shown.id, code);
    } else if (shown && this.draft() !== undefined) {
      this.#choose(this.#keep(shown.origin, code));
    } else {
      this.#store.set(draftKey(this.kind), code);
      this.#choose("");
    }
  }

  /** Makes the version that shows the draft, and keeps the draft as a version. */
  adopt(): void {
    const [code, draft] = [this.code(), this.draft()];
    if (code === undefined || !this.shown()) return;
    if (draft !== undefined && draft !== code) this.#keep("draft", draft);
    this.#store.set(draftKey(this.kind), code);
    this.delete();
  }

  /** Deletes the version that shows. */
  delete(): void {
    const { id = "" } = this.shown() ?? {};
    this.#offered[this.kind].delete(id);
    this.#store.delete(id);
    this.show("");
  }

  #keep(origin: Origin, code: string): string {
    const id = `${keptKey(this.kind)}.${Date.now()}.${origin}`;
    this.#store.set(id, code);
    return id;
  }

  #choose(id: string): void {
    this.#tab.set(shownKey(this.kind), id);
  }

  #changed(): void {
    this.dispatchEvent(new Event("change"));
  }
}
