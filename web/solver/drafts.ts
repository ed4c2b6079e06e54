// The code in the editor. Each language and subject has the reader's draft, and other versions to show in its place.
// Nothing that was typed is ever overwritten: it stays a version until the reader deletes it.
import { explorers, type Kind } from "../stage/protocol";
import { Store } from "../stage/store";
import type { Homework } from "./rules";

export type Origin = "link" | "starter" | "draft" | "file";

export interface Version {
  /** Its key in storage or, for a link's code or the starter that nobody has changed, its origin. */
  id: string;
  origin: Origin;
  /** When it was first stored, in milliseconds, if it is. It is 0 if that is not known. */
  time?: number;
}

export type Language = "javascript" | "python";

/** A solver walks in the dark, searches a map, or explores by sight. */
export type Task = "blind" | "search" | "explore";

/** The task that is checked as some solver. */
export const taskFor = (as: string): Task => (explorers.includes(as) ? "explore" : "search");

/** Gives a choice a solver that its task can be checked as. */
function fitted(choice: Choice): Choice {
  if (choice.task === "blind" || choice.task === taskFor(choice.as)) return choice;
  return { ...choice, as: choice.task === "search" ? "bfs" : "replan" };
}

/** What the reader has chosen to write. */
export interface Choice {
  language: Language;
  task: Task;
  /** What a search or an explorer is to be checked as. */
  as: string;
}

/** What a draft is for. One search serves every kind of maze, and so does one explorer. */
export type Subject = Kind | "search" | "explore";

/** The keys hold the format's version. In version 1 a draft's value is the code itself. */
const prefix = "lampless.solver.v1";

/** Where the link's code that a draft or a version began as is stored. */
const linkKey = (id: string): string => `${prefix}.began-as.${id}`;

/** Fires "change" when the editor has other code to show, and "choose" when only the rest of the choice is new. */
export class Drafts extends EventTarget {
  kind: Kind = "mine";
  homework: Homework | undefined;
  readonly #store: Store;
  readonly #tab: Store;
  /** The choice that a new tab begins with, and which link each version began as. Failing to save these loses no code. */
  readonly #hints: Store;
  /** By a draft's key, the versions that nobody has changed, which can be had again and so are not stored. */
  readonly #offers = new Map<string, Map<string, string>>();
  #choice: Choice;

  constructor(browser: Pick<Window, "localStorage" | "sessionStorage" | "addEventListener"> = window) {
    super();
    this.#store = new Store(() => browser.localStorage);
    this.#hints = new Store(() => browser.localStorage);
    this.#tab = new Store(() => browser.sessionStorage);
    const task = this.#recall("task");
    this.#choice = fitted({
      language: this.#recall("language") === "python" ? "python" : "javascript",
      task: task === "search" || task === "explore" ? task : "blind",
      as: this.#recall("as") || "bfs",
    });
    // Follow another tab's edits.
    browser.addEventListener("storage", ({ key, newValue }) => {
      if (newValue !== null && key === this.#shownID()) this.#changed();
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
    return task === "blind" ? this.kind : task;
  }

  setKind(kind: Kind): void {
    const before = this.#key();
    this.kind = kind;
    if (this.#key() !== before) this.#changed();
  }

  /** A tab keeps its own choice, and a new tab begins with the last one made. */
  choose(change: Partial<Choice>): void {
    const before = this.#key();
    this.#choice = fitted({ ...this.#choice, ...change });
    for (const [name, value] of Object.entries(this.#choice)) {
      for (const store of [this.#tab, this.#hints]) store.set(`${prefix}.${name}`, value);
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
      // Code under a damaged key is still somebody's work.
      const [, time = 0, origin = "draft"] = /\.(\d{1,15})\.(link|starter|draft|file)$/.exec(id) ?? [];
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

  /** Shows a version or, for any other ID, the draft. */
  show(id: string): void {
    this.#setShown(id);
    this.#changed();
  }

  /** Adds a link's code or the starter to the versions. */
  offer(origin: Origin, code: string, choice = this.#choice): void {
    this.#offered(choice).set(origin, code.replaceAll(/\r\n?/g, "\n")); // as the editor will have it
    if (this.shown()?.id === origin) this.#changed();
  }

  /** Shows a file's code: where it is stored already, or else as the draft if there is none, or else as a new version. */
  open(code: string): void {
    const same = [this.#key(), ...this.#store.keys(this.#keptKey)].find((id) => this.#store.get(id) === code);
    const id = same ?? (this.draft() === undefined ? this.#key() : this.#newID("file"));
    if (!same) this.#put(id, code, undefined);
    this.show(id);
  }

  /** Shows what the reader has made of the link's code or, if they have not touched it, that code. */
  showLink(): void {
    const work = [this.#key(), ...this.#store.keys(this.#keptKey).reverse()].find((id) => this.#beganAsLink(id));
    this.show(work ?? "link");
  }

  /** Whether the editor shows the reader's work on the code of the link that is open. */
  showsWorkOnLink(): boolean {
    return this.#beganAsLink(this.#shownID());
  }

  /**
   * Takes an edit, with the code that the editor had before it.
   * What was only offered becomes a stored version or, where there is no draft, the draft.
   */
  edit(code: string, before: string): void {
    const shown = this.shown();
    if (shown && shown.time === undefined) {
      const id = this.draft() === undefined ? this.#key() : this.#newID(shown.origin);
      this.#put(id, code, shown.origin === "link" ? this.code() : undefined);
      this.#setShown(id);
      return;
    }
    const id = this.#shownID();
    // Another tab has changed it unheard, or has deleted the version that showed here.
    if ((this.#store.get(id) ?? before) !== before) this.#copy(id, this.#newID("draft"));
    this.#store.set(id, code);
  }

  /** Makes the version that shows the draft, and keeps the draft as a version. It stops at a copy that cannot be stored. */
  adopt(): void {
    const [shown, code, draft] = [this.shown(), this.code(), this.draft()];
    if (code === undefined || !shown) return;
    if (draft !== undefined && draft !== code) this.#copy(this.#key(), this.#newID("draft"));
    if (!this.unsaved) this.#put(this.#key(), code, shown.id === "link" ? code : this.#hints.get(linkKey(shown.id)));
    if (this.unsaved) this.#changed();
    else this.delete();
  }

  /** Deletes the version that shows. */
  delete(): void {
    const { id = "" } = this.shown() ?? {};
    this.#offered().delete(id);
    this.#store.delete(id);
    this.#hints.delete(linkKey(id));
    this.show("");
  }

  #shownID(): string {
    return this.shown()?.id ?? this.#key();
  }

  #beganAsLink(id: string): boolean {
    const link = this.#offered().get("link");
    return link !== undefined && this.#store.get(id) !== undefined && this.#hints.get(linkKey(id)) === link;
  }

  /** Stores code, with the link's code that it began as, if it did. */
  #put(id: string, code: string, link: string | undefined): void {
    this.#store.set(id, code);
    if (link === undefined) this.#hints.delete(linkKey(id));
    else this.#hints.set(linkKey(id), link);
  }

  #copy(from: string, to: string): void {
    this.#put(to, this.#store.get(from) ?? "", this.#hints.get(linkKey(from)));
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
    return this.#tab.get(`${prefix}.${name}`) ?? this.#hints.get(`${prefix}.${name}`);
  }

  #newID(origin: Origin, time = Date.now()): string {
    const id = `${this.#keptKey}.${time}.${origin}`;
    return this.#store.get(id) === undefined ? id : this.#newID(origin, time + 1);
  }

  #setShown(id: string): void {
    this.#tab.set(this.#shownKey, id);
  }

  #changed(): void {
    this.dispatchEvent(new Event("change"));
  }
}
