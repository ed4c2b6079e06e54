import { beforeLeaving } from "../stage/memory";
import { Bookmark } from "./bookmark";
import { Content } from "./content";
import { addUser, removeUser } from "./contexts";
import { Deferred } from "./deferred";
import { Figure } from "./figure";
import { Keeper, numberOf } from "./keeper";
import { attributeNames, faultOf, lastStep, type ReadingName, type Report, type SettingName } from "./messages";
import { type Choice, Source } from "./source";

const tags = new Set<MazeElement>();

/** The tag as its page sees it: attributes and calls in, promises and events out. lampless.d.ts describes them. */
export class MazeElement extends HTMLElement implements LamplessMaze {
  static readonly observedAttributes = attributeNames;

  readonly #content = new Content(this);
  readonly #figure = new Figure(this, {
    restarted: () => this.#expect(),
    reported: (report) => this.#take(report),
    failed: (message) => this.#fail(message),
  });
  #keeper: Keeper | undefined;
  #inPage: AbortController | undefined;
  #written: string | undefined;
  #last: Report | undefined;
  #ready = new Deferred();

  get ready(): Promise<void> {
    return this.#ready.promise;
  }

  get step(): number {
    return Math.min(this.#figure.bookmark.step, this.steps);
  }

  set step(step: number) {
    this.seek(step);
  }

  get steps(): number {
    return this.#last?.steps ?? 0;
  }

  get playing(): boolean {
    return this.#figure.bookmark.playing;
  }

  play(): void {
    this.#figure.change({ type: "play", on: true });
    this.#figure.presence.use();
  }

  pause(): void {
    this.#figure.change({ type: "play", on: false });
  }

  seek(step: number): void {
    this.#figure.change({ type: "seek", step: Math.min(Math.max(Math.floor(step) || 0, 0), lastStep) });
    this.#figure.presence.use();
  }

  load(text: string): Promise<void> {
    this.#choose({ text });
    this.#figure.presence.use();
    return this.ready;
  }

  connectedCallback(): void {
    // A tag that this one replaces is told only later, and must hand over its edits first.
    for (const other of tags) if (!other.isConnected) other.disconnectedCallback();
    tags.add(this);
    const figure = this.#figure;
    this.#inPage = new AbortController();
    const { signal } = this.#inPage;
    figure.presence.follow(this, signal, () => figure.sleepUnlessVisible());
    const children = new MutationObserver(() => this.#readContent());
    children.observe(this, { subtree: true, childList: true, characterData: true });
    signal.onabort = () => children.disconnect();
    if (document.readyState === "loading") {
      document.addEventListener("DOMContentLoaded", () => this.#readContent(), { signal });
    }
    addEventListener("online", () => figure.retry(), { signal });
    beforeLeaving(() => this.#keep(), signal);
    // The frame cannot ask, since a figure at rest has none.
    addEventListener("beforeunload", (event) => figure.bookmark.unsaved && event.preventDefault(), { signal });

    this.#readContent();
    this.#keeper ??= new Keeper(this);
    if (!figure.source) {
      const kept = this.#keeper.restore();
      if (kept) figure.bookmark = new Bookmark(kept);
      this.#choose(kept?.choice ?? (this.hasAttribute("src") ? "src" : "maze"));
    }
    this.#label();
    addUser(figure);
  }

  disconnectedCallback(): void {
    this.#inPage?.abort();
    if (tags.delete(this) && this.#figure.bookmark.unsaved) this.#keep(); // some sites change their page without leaving it
    removeUser(this.#figure);
  }

  attributeChangedCallback(
    name: SettingName | ReadingName | "src",
    _before: string | null,
    value: string | null,
  ): void {
    if (!this.#figure.source) return;
    this.#label();
    if (name === "src" || name === "maze") {
      this.#choose(value !== null ? name : name === "src" ? "maze" : "src");
      return;
    }
    if (name === "solid" || name === "start" || name === "goal" || (name === "moves" && !value)) {
      this.#choose(this.#figure.source.choice); // its file must be read again
      return;
    }
    if (["solver", "moves", "estimate", "sense"].includes(name) || this.#ready.error?.message.startsWith(faultOf(name)))
      this.#expect();
    this.#figure.change({ type: "set", name, value: value ?? undefined });
  }

  #keep(): void {
    const { bookmark, source } = this.#figure;
    if (source) this.#keeper?.keep({ ...bookmark.save(), choice: source.choice });
  }

  #label(): void {
    const [label, src, maze] = ["label", "src", "maze"].map((name) => this.getAttribute(name));
    const named = (!src?.startsWith("data:") && src) || maze || "Lampless";
    this.#figure.shell.label(label || `Maze figure ${numberOf(this)}: ${named}`);
  }

  /** Content that the parser is still adding is no change of maze. */
  #readContent(): void {
    const before = this.#written;
    const now = this.#content.read();
    if (document.readyState !== "loading") this.#written = now;
    this.#figure.shell.setPoster(this.#content.still);
    if (before !== undefined && now !== before && !this.matches("[src], [maze]")) this.#choose("maze");
  }

  #choose(choice: Choice): void {
    this.#figure.show(new Source(choice, this, this.#content));
  }

  /** Another run is on its way. */
  #expect(): void {
    if (this.#ready.done) this.#ready = new Deferred();
    if (this.#last) this.#last.results = [];
  }

  #take(report: Report): void {
    const { step, steps, results } = report;
    const before = this.#last;
    this.#last = report;
    if (!before) this.#content.showStrays(false);
    if (report.settled) this.#ready.settle();
    if (step !== (before?.step ?? 0)) this.#emit("step", { step, steps });
    for (const [i, result] of results.entries()) if (result && !before?.results[i]) this.#emit("finish", result);
  }

  #fail(message: string): void {
    if (!this.#last) this.#content.showStrays(true);
    this.#ready.settle(new Error(message));
    this.#emit("error", { message });
  }

  #emit(type: "step" | "finish" | "error", detail: object): void {
    // An "error" that reached the window would be taken for a script's.
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: type !== "error" }));
  }
}
