// The code in the editor. Each language and subject has the reader's draft, and other versions to show in its place.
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

export type Language = "javascript" | "python";

/** A solver walks in the dark, or searches a map. */
export type Task = "blind" | "search";

/** What the reader has chosen to write. */
export interface Choice {
  language: Language;
  task: Task;
  /** What a search is to be checked as. */
  as: string;
}

/** What a draft is for. One search serves both kinds of maze. */
export type Subject = Kind | "search";

/** The keys hold the format's version. In version 1 a draft's value is the code itself. */
const prefix = "lampless.solver.v1";

/** Fires "change" when the editor has other code to show, and "choose" when only the rest of the choice is new. */
export class Drafts extends EventTarget {
  kind: Kind = "mine";
  readonly #store = new Store(() => localStorage);
  readonly #tab = new Store(() => sessionStorage);
  /** The choice that a new tab begins with. It has its own store, since failing to save it loses no code. */
  readonly #lastChoice = new Store(() => localStorage);
  /** By a draft's key, the versions that nobody has changed, which can be had again and so are not stored. */
  readonly #offers = new Map<string, Map<string, string>>();
  #choice: Choice = {
    language: this.#recall("language") === "python" ? "python" : "javascript",
    task: this.#recall("task") === "search" ? "search" : "blind",
    as: this.#recall("as") ?? "bfs",
  };

  constructor() {
    super();
    // Follow another tab's edits, which the next key pressed here would otherwise overwrite.
    addEventListener("storage", ({ key, newValue }) => {
      if (newValue !== null && key === (this.shown()?.id ?? this.#key())) this.#changed();
    });
  }

  /** Whether the browser has refused to store something. */
  get unsaved(): boolean {
    return this.#store.failing;
  }

  get choice(): Readonly<Choice> {
    return this.#choice;
  }

  subject({ task } = this.#choice): Subject {
    return task === "search" ? task : this.kind;
  }

  setKind(kind: Kind): void {
    const before = this.#key();
    this.kind = kind;
    if (this.#key() !== before) this.#changed();
  }

  /** A tab keeps its own choice, and a new tab begins with the last one made. */
  choose(change: Partial<Choice>): void {
    const before = this.#key();
    this.#choice = { ...this.#choice, ...change };
    for (const [name, value] of Object.entries(this.#choice)) {
      for (const store of [this.#tab, this.#lastChoice]) store.set(`${prefix}.${name}`, value);
    }
    this.dispatchEvent(new Event(this.#key() === before ? "choose" : "change"));
  }

  /** The reader's own code, if they have written any. */
  draft(): string | undefined {
    return this.#store.get(this.#key());
  }

  /** The other versions, oldest first. */
  versions(): Version[] {
    const kept = this.#store.keys(this.#keptKey).map((id) => {
      const [time, origin] = id.split(".").slice(-2);
      return { id, origin: origin as Origin, time: Number(time) };
    });
    return [...kept, ...[...this.#offered().keys()].map((id) => ({ id, origin: id as Origin }))];
  }

  /** The version in the editor, or undefined for the draft. */
  shown(): Version | undefined {
    return this.versions().find(({ id }) => id === this.#tab.get(this.#shownKey));
  }

  code(): string | undefined {
    const id = this.shown()?.id;
    return id === undefined ? this.draft() : (this.#offered().get(id) ?? this.#store.get(id));
  }

  /** Shows a version or, for "", the draft. */
  show(id: string): void {
    this.#setShown(id);
    this.#changed();
  }

  /** Adds a link's code or the starter to the versions. */
  offer(origin: Origin, code: string, choice = this.#choice): void {
    this.#offered(choice).set(origin, code);
    if (this.shown()?.id === origin) this.#changed();
  }

  /** Takes an edit. What was only offered becomes a stored version or, where there is no draft, the draft. */
  edit(code: string): void {
    const shown = this.shown();
    if (shown?.time) {
      this.#store.set(shown.id, code);
    } else if (shown && this.draft() !== undefined) {
      this.#setShown(this.#keep(shown.origin, code));
    } else {
      this.#store.set(this.#key(), code);
      this.#setShown("");
    }
  }

  /** Makes the version that shows the draft, and keeps the draft as a version. */
  adopt(): void {
    const [code, draft] = [this.code(), this.draft()];
    if (code === undefined || !this.shown()) return;
    if (draft !== undefined && draft !== code) this.#keep("draft", draft);
    this.#store.set(this.#key(), code);
    this.delete();
  }

  /** Deletes the version that shows. */
  delete(): void {
    const { id = "" } = this.shown() ?? {};
    this.#offered().delete(id);
    this.#store.delete(id);
    this.show("");
  }

  /** The key of a draft. JavaScript's do not name their language. */
  #key(choice = this.#choice): string {
    return `${prefix}.${choice.language === "python" ? "python." : ""}${this.subject(choice)}`;
  }

  /** The start of a stored version's key. Its time and origin follow, as in ".1767225600000.starter". */
  get #keptKey(): string {
    return `${this.#key()}.kept`;
  }

  get #shownKey(): string {
    return `${this.#key()}.shown`;
  }

  #offered(choice = this.#choice): Map<string, string> {
    const offered = this.#offers.get(this.#key(choice)) ?? new Map<string, string>();
    this.#offers.set(this.#key(choice), offered);
    return offered;
  }

  #recall(name: keyof Choice): string | undefined {
    return this.#tab.get(`${prefix}.${name}`) ?? this.#lastChoice.get(`${prefix}.${name}`);
  }

  #keep(origin: Origin, code: string): string {
    const id = `${this.#keptKey}.${Date.now()}.${origin}`;
    this.#store.set(id, code);
    return id;
  }

  #setShown(id: string): void {
    this.#tab.set(this.#shownKey, id);
  }

  #changed(): void {
    this.dispatchEvent(new Event("change"));
  }
}
