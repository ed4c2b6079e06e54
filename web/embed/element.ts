import { beforeLeaving, recall, remember } from "../stage/memory";
import { Bookmark, type SavedBookmark } from "./bookmark";
import { Connection, type Listener } from "./connection";
import { addUser, type ContextUser, removeUser, shareContexts } from "./contexts";
import { Deferred } from "./deferred";
import { type Change, type MazeFile, type Report, type Request, type SettingName, settingNames } from "./messages";
import { Shell } from "./shell";
import { fetchFile, findPre, preFile, textFile } from "./source";

const lastStep = 2 ** 31 - 1;

const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];

/** The element holds all that must last: its frame comes and goes. lampless.d.ts describes its interface. */
export class MazeElement extends HTMLElement implements LamplessMaze {
  static readonly observedAttributes = ["src", ...settingNames];

  readonly #shell = new Shell(this, () => this.#wake());
  #connection: Connection | undefined;
  #watching: AbortController | undefined;
  #near = false;
  #visible = false;
  #usedAt = 0;
  #broken = false;

  /** The maze's file, fetched when first needed, or undefined for an ID. It is unset until the maze is chosen. */
  #source: (() => Promise<MazeFile | undefined>) | undefined;
  #pre: string | undefined;
  #bookmark = new Bookmark();
  #last: Report | undefined;
  #serial = 0;
  #opening = false;
  #ready = new Deferred();

  get ready(): Promise<void> {
    return this.#ready.promise;
  }

  get step(): number {
    return Math.min(this.#bookmark.step, this.steps);
  }

  set step(step: number) {
    this.seek(step);
  }

  get steps(): number {
    return this.#last?.steps ?? 0;
  }

  get playing(): boolean {
    return this.#bookmark.playing;
  }

  play(): void {
    this.#change({ type: "play", on: true });
    this.#use();
  }

  pause(): void {
    this.#change({ type: "play", on: false });
  }

  seek(step: number): void {
    this.#change({ type: "seek", step: Math.min(Math.max(Math.floor(step) || 0, 0), lastStep) });
    this.#use();
  }

  load(text: string): Promise<void> {
    this.#choose(async () => textFile(text));
    this.#use();
    return this.ready;
  }

  connectedCallback(): void {
    this.#watching = new AbortController();
    const { signal } = this.#watching;
    const near = observe(this, "50%", (is) => {
      this.#near = is;
    });
    const visible = observe(this, "0px", (is) => {
      this.#visible = is;
      if (!is) this.#usedAt = 0;
      this.#connection?.send({ type: "sleep", asleep: !is });
    });
    const children = new MutationObserver(() => this.#readPre());
    children.observe(this, { subtree: true, childList: true, characterData: true });
    signal.onabort = () => {
      for (const observer of [near, visible, children]) observer.disconnect();
    };
    beforeLeaving(() => this.#last && remember(this.#key(), this.#bookmark.save()), signal);

    this.#readPre();
    if (!this.#source) {
      this.#chooseBy(this.hasAttribute("src") ? "src" : "maze");
      const saved = recall<SavedBookmark>(this.#key());
      if (visit?.type !== "navigate") this.#bookmark = new Bookmark(saved);
    }
    this.#label();
    addUser(this.#contextUser);
  }

  disconnectedCallback(): void {
    this.#watching?.abort();
    this.#near = this.#visible = false;
    removeUser(this.#contextUser);
  }

  attributeChangedCallback(name: SettingName | "src", _before: string | null, value: string | null): void {
    if (!this.#source) return;
    this.#label();
    if (name === "src" || name === "maze") {
      this.#chooseBy(value !== null ? name : name === "src" ? "maze" : "src");
      return;
    }
    if (name === "solver") this.#expect();
    this.#change({ type: "set", name, value: value ?? undefined });
    if (!this.#connection) this.#shell.dropStill();
    shareContexts();
  }

  readonly #contextUser: ContextUser = {
    live: () => this.#connection !== undefined,
    need: () => this.#need(),
    start: () => this.#connect(),
    stop: () => this.#disconnect(),
  };

  /** Among figures in view, those in use come first, and then those that have yet to show anything. */
  #need(): number {
    if (this.#broken) return 0;
    if (this.#shell.focused && this.#connection) return Number.MAX_VALUE;
    if (!this.#visible) return Number(this.#near);
    return this.#usedAt || (this.#shell.hasStill || this.#ready.failed ? 2 : 3);
  }

  /** A press on a still, or on "Try again". */
  #wake(): void {
    if (this.#broken) this.#expect();
    this.#broken = false;
    this.#use();
  }

  #use(): void {
    this.#usedAt = Date.now();
    shareContexts();
  }

  /** Names this figure, as it was written, among those of the tab. */
  #key(): string {
    const written = MazeElement.observedAttributes.map((name) => this.getAttribute(name));
    return JSON.stringify([location.pathname, this.#number(), written, this.#pre?.length]);
  }

  #number(): number {
    return [...document.querySelectorAll(this.localName)].indexOf(this) + 1;
  }

  #label(): void {
    const [label, src, maze] = ["label", "src", "maze"].map((name) => this.getAttribute(name));
    this.#shell.label(label || `Maze figure ${this.#number()}: ${src || maze || "Lampless"}`);
  }

  #readPre(): void {
    const before = this.#pre;
    this.#pre = findPre(this)?.innerHTML;
    if (this.#source && this.#pre !== before && !this.matches("[src], [maze]")) this.#chooseBy("maze");
  }

  #chooseBy(name: "src" | "maze"): void {
    const [value, pre] = [this.getAttribute(name), findPre(this)];
    let fetched: Promise<MazeFile> | undefined;
    if (value === null) this.#choose(async () => pre && preFile(pre));
    else if (name === "src") this.#choose(() => (fetched ??= fetchFile(value)));
    else this.#choose(async () => undefined);
  }

  #choose(source: () => Promise<MazeFile | undefined>): void {
    if (this.#source) this.#bookmark = new Bookmark();
    this.#source = source;
    this.#broken = false;
    this.#shell.dropStill();
    this.#expect();
    if (this.#connection) void this.#open();
    shareContexts();
  }

  /** Another run is on its way. */
  #expect(): void {
    if (this.#ready.done) this.#ready = new Deferred();
    if (this.#last) this.#last.results = [];
  }

  async #open(): Promise<void> {
    const source = this.#source;
    this.#opening = true;
    const outcome = await source?.().catch((error: Error) => error);
    if (source !== this.#source) return;
    this.#opening = false;
    const written = settingNames.map((name) => [name, this.getAttribute(name) ?? undefined]);
    if (outcome instanceof Error) return this.#request({ type: "fail", message: outcome.message });
    this.#request({
      type: "open",
      settings: Object.fromEntries(written),
      file: outcome,
      ...this.#bookmark.resume(outcome),
    });
    for (const change of this.#bookmark.changes) this.#request(change);
  }

  #change(change: Change): void {
    this.#bookmark.add(change);
    this.#request(change);
  }

  /** While a maze is being fetched a request can wait, since opening takes the latest attributes and the bookmark. */
  #request(request: Request): void {
    if (!this.#opening) this.#connection?.send({ ...request, serial: ++this.#serial });
  }

  #connect(): void {
    if (this.#connection) return;
    this.#connection = new Connection(this.#listener);
    this.#shell.showFrame(this.#connection.frame);
    this.#label();
  }

  #disconnect(): void {
    if (!this.#connection) return;
    this.#connection.close();
    this.#connection = undefined;
    this.#shell.showFrame(undefined);
  }

  readonly #listener: Listener = {
    connected: () => {
      this.#connection?.send({ type: "sleep", asleep: !this.#visible });
      void this.#open();
    },
    heard: (message) => {
      if (message.type === "problem") this.#fail(message.message, message.fatal);
      else if (message.type === "still") this.#shell.keepStill(message.picture);
      else if (message.serial !== this.#serial || this.#opening) return;
      else if (message.type === "state") return this.#bookmark.setState(message.state);
      else return this.#take(message.report);
      shareContexts();
    },
  };

  #take(report: Report): void {
    const { step, steps, playing, results } = report;
    const before = this.#last;
    this.#last = report;
    this.#bookmark.add({ type: "seek", step });
    this.#bookmark.add({ type: "play", on: playing });
    if (report.settled) this.#ready.settle();
    if (step !== (before?.step ?? 0)) this.#emit("step", { step, steps });
    for (const [i, result] of results.entries()) if (result && !before?.results[i]) this.#emit("finish", result);
  }

  #fail(message: string, fatal: boolean): void {
    if (fatal) {
      this.#broken = true;
      this.#disconnect();
      this.#shell.showProblem(message);
    }
    this.#ready.settle(new Error(message));
    this.#emit("error", { message });
  }

  #emit(type: "step" | "finish" | "error", detail: object): void {
    // An "error" that reached the window would be taken for a script's.
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: type !== "error" }));
  }
}

/** Calls back as an element comes within a margin of the viewport, or leaves it. */
function observe(element: Element, rootMargin: string, changed: (within: boolean) => void): IntersectionObserver {
  const observer = new IntersectionObserver(
    (entries) => {
      changed(entries.at(-1)?.isIntersecting ?? false);
      shareContexts();
    },
    { rootMargin },
  );
  observer.observe(element);
  return observer;
}
