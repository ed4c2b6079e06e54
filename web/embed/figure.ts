import { tooOld } from "../stage/support";
import { Bookmark } from "./bookmark";
import { Connection, type Listener } from "./connection";
import { type ContextUser, shareContexts } from "./contexts";
import { type Change, type Report, type Request, settingNames } from "./messages";
import { Presence } from "./presence";
import { Shell } from "./shell";
import type { Source } from "./source";

interface FigureEvents {
  /** Another run is on its way. */
  restarted(): void;
  reported(report: Report): void;
  failed(message: string): void;
}

/** A tag that is still being parsed may have more content to come. */
const parsed = new Promise<unknown>((resolve) => {
  if (document.readyState === "loading") document.addEventListener("readystatechange", resolve);
  else resolve(undefined);
});

/** Keeps a frame, whenever there is one, showing a source at a bookmark. Frames come and go as contexts are shared. */
export class Figure implements ContextUser, Listener {
  readonly shell: Shell;
  readonly presence = new Presence();
  bookmark = new Bookmark();
  /** It is unset until the tag is in a page. */
  source: Source | undefined;

  readonly #tag: HTMLElement;
  readonly #events: FigureEvents;
  #connection: Connection | undefined;
  #serial = 0;
  #opening = false;
  #hasShown = false;
  #troubled = false;
  #broken = false;

  constructor(tag: HTMLElement, events: FigureEvents) {
    this.#tag = tag;
    this.#events = events;
    this.shell = new Shell(tag, {
      start: () => {
        this.retry();
        this.presence.use();
      },
      bringBack: () => {
        this.bookmark.bringBack();
        this.#reopen();
      },
      discard: () => {
        this.bookmark.discardSetAside();
        this.shell.offerEdits(this.bookmark.hasSetAside);
      },
    });
  }

  show(source: Source): void {
    if (this.source) this.bookmark.clear();
    this.source = source;
    this.#reopen();
  }

  change(change: Change): void {
    this.bookmark.add(change);
    this.#request(change);
    if (change.type === "set" && !this.#connection) this.shell.dropStill();
    shareContexts();
  }

  /** Starts again, if it could not load. */
  retry(): void {
    if (this.#broken) this.#reopen();
  }

  sleepUnlessVisible(): void {
    this.#connection?.send({ type: "sleep", asleep: !this.presence.visible });
  }

  live(): boolean {
    return this.#connection !== undefined;
  }

  /** Among figures in view, those in use come first, and then those that have yet to show anything. */
  need(): number {
    const { near, visible, usedAt } = this.presence;
    if (this.#broken) return 0;
    if (this.shell.focused && this.#connection) return Number.MAX_VALUE;
    if (!visible) return Number(near);
    return usedAt || (this.shell.hasStill || this.#troubled ? 2 : 3);
  }

  start(): void {
    if (this.#connection) return;
    if (tooOld()) {
      this.#fail(`Lampless cannot draw here: ${tooOld()}.`, true);
      return;
    }
    this.#connection = new Connection(this);
    this.shell.showFrame(this.#connection.frame);
  }

  stop(): void {
    if (!this.#connection) return;
    this.#connection.close();
    this.#connection = undefined;
    this.shell.showFrame(undefined);
  }

  connected(): void {
    this.sleepUnlessVisible();
    void this.#open();
  }

  heard(message: Parameters<Listener["heard"]>[0]): void {
    if (message.type === "problem") this.#fail(message.message, message.fatal);
    else if (message.type === "still") {
      this.shell.keepStill(message.picture);
      shareContexts();
    } else if (message.serial === this.#serial && !this.#opening) {
      if (message.type === "state") this.bookmark.setState(message.state);
      else this.#take(message.report);
    }
  }

  #take(report: Report): void {
    this.#hasShown = true;
    this.shell.reveal();
    this.bookmark.add({ type: "seek", step: report.step });
    this.bookmark.add({ type: "play", on: report.playing });
    this.#events.reported(report);
  }

  #reopen(): void {
    this.#broken = this.#troubled = false;
    this.shell.dropStill();
    this.shell.showProblem("");
    this.#events.restarted();
    if (this.#connection) void this.#open();
    shareContexts();
  }

  async #open(): Promise<void> {
    const { source } = this;
    this.#opening = true;
    const outcome = await parsed.then(() => source?.file()).catch((error: Error) => error);
    if (source !== this.source) return;
    this.#opening = false;
    if (!(outcome instanceof Error)) {
      const written = settingNames.map((name) => [name, this.#tag.getAttribute(name) ?? undefined]);
      const memory = this.bookmark.resume(outcome);
      this.#request({ type: "open", settings: Object.fromEntries(written), file: outcome, ...memory });
      for (const change of this.bookmark.changes) this.#request(change);
    } else if (this.#hasShown) this.#request({ type: "fail", message: outcome.message });
    else this.#fail(outcome.message, true);
    this.shell.offerEdits(this.bookmark.hasSetAside);
  }

  /** While a maze is being fetched a request can wait, since opening takes the latest attributes and the bookmark. */
  #request(request: Request): void {
    if (!this.#opening) this.#connection?.send({ ...request, serial: ++this.#serial });
  }

  #fail(message: string, fatal: boolean): void {
    this.#troubled = true;
    if (fatal) {
      this.#broken = true;
      this.stop();
      this.shell.showProblem(message, !tooOld());
    } else this.shell.reveal();
    shareContexts();
    this.#events.failed(message);
  }
}
