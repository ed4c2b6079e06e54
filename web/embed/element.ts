import { Connection, type Listener } from "./connection";
import { Deferred } from "./deferred";
import { recall, remember } from "./memory";
import { type MazeFile, type Place, type Report, type Request, type SettingName, settingNames } from "./messages";
import { enter, leave, reseat, type Sitter } from "./seats";
import { Shell } from "./shell";
import { fetchFile, findPre, preFile, textFile } from "./source";

const lastStep = 2 ** 31 - 1;

/** The part of the reader's place that a change of each attribute overrules. */
const overruled: Partial<Record<SettingName, keyof Place>> = {
  solver: "step",
  step: "step",
  autoplay: "playing",
  speed: "speed",
  camera: "camera",
  layers: "layers",
};

const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];

/** The element holds all that must last: its frame comes and goes. lampless.d.ts describes its interface. */
export class MazeElement extends HTMLElement implements LamplessMaze {
  static readonly observedAttributes = ["src", ...settingNames];

  readonly #shell = new Shell(this, () => this.#use());
  #connection: Connection | undefined;
  #watching: AbortController | undefined;
  #near = false;
  #visible = false;
  #usedAt = 0;
  #broken = false;

  /** The maze's file, fetched when first needed, or undefined for an ID. It is unset until the maze is chosen. */
  #source: (() => Promise<MazeFile | undefined>) | undefined;
  #pre: string | undefined;
  #place: Place = {};
  #last: Report | undefined;
  #serial = 0;
  #opening = false;
  #ready = new Deferred();

  get ready(): Promise<void> {
    return this.#ready.promise;
  }

  get step(): number {
    return Math.min(this.#place.step ?? 0, this.steps);
  }

  set step(step: number) {
    this.seek(step);
  }

  get steps(): number {
    return this.#last?.steps ?? 0;
  }

  get playing(): boolean {
    return this.#place.playing ?? false;
  }

  play(): void {
    this.#place.playing = true;
    this.#request({ type: "play", on: true });
    this.#use();
  }

  pause(): void {
    this.#place.playing = false;
    this.#request({ type: "play", on: false });
  }

  seek(step: number): void {
    this.#place.step = Math.min(Math.max(Math.floor(step) || 0, 0), lastStep);
    this.#request({ type: "seek", step: this.#place.step });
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
    addEventListener("pagehide", () => this.#last && remember(this.#key(), this.#place), { signal });

    this.#readPre();
    if (!this.#source) {
      this.#chooseBy(this.hasAttribute("src") ? "src" : "maze");
      const place = recall(this.#key());
      if (visit?.type !== "navigate") this.#place = place;
    }
    this.#label();
    enter(this.#sitter);
  }

  disconnectedCallback(): void {
    this.#watching?.abort();
    this.#near = this.#visible = false;
    leave(this.#sitter);
  }

  attributeChangedCallback(name: SettingName | "src", _before: string | null, value: string | null): void {
    if (!this.#source) return;
    this.#label();
    if (name === "src" || name === "maze") {
      this.#chooseBy(value !== null ? name : name === "src" ? "maze" : "src");
      return;
    }
    const part = overruled[name];
    if (part) delete this.#place[part];
    if (name === "solver") this.#expect();
    this.#request({ type: "set", name, value: value ?? undefined });
    if (!this.#connection) this.#shell.dropStill();
    reseat();
  }

  readonly #sitter: Sitter = {
    seated: () => this.#connection !== undefined,
    need: () => this.#need(),
    sit: () => this.#connect(),
    rise: () => this.#disconnect(),
  };

  /** Among figures in view, those in use come first, and then those that have yet to show anything. */
  #need(): number {
    if (this.#broken) return 0;
    if (this.#shell.focused && this.#connection) return Number.MAX_VALUE;
    if (!this.#visible) return Number(this.#near);
    return this.#usedAt || (this.#shell.hasStill || this.#ready.failed ? 2 : 3);
  }

  #use(): void {
    this.#usedAt = Date.now();
    reseat();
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
    if (this.#source) this.#place = { speed: this.#place.speed };
    this.#source = source;
    this.#broken = false;
    this.#shell.dropStill();
    this.#expect();
    if (this.#connection) void this.#open();
    reseat();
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
    if (outcome instanceof Error) this.#request({ type: "fail", message: outcome.message });
    else this.#request({ type: "open", settings: Object.fromEntries(written), file: outcome, place: this.#place });
  }

  /** While a maze is being fetched a request can wait, since opening takes the latest attributes and place. */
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
      else if (message.serial === this.#serial && !this.#opening) this.#take(message.report);
      if (message.type !== "report") reseat();
    },
  };

  #take(report: Report): void {
    const { steps, results, place } = report;
    const before = this.#last;
    const { step = 0 } = place;
    this.#last = report;
    this.#place = { ...place };
    if (report.settled) this.#ready.settle();
    if (step !== (before?.place.step ?? 0)) this.#emit("step", { step, steps });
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
      reseat();
    },
    { rootMargin },
  );
  observer.observe(element);
  return observer;
}
