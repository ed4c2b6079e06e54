import "./stage.css";
import "../share/calls";
import type { Arguments, Calls } from "./calls";
import { h } from "./dom";
import { downloadWasm } from "./download";
import { Engine } from "./engine";
import { forwardPointers } from "./input";
import type { Command, Status, Verb } from "./protocol";

export type Theme = "light" | "dark" | "auto";

/** Comes by the WASM's bytes, and may tell what fraction it has. */
export type WasmSource = (progress: (done: number) => void) => Promise<BufferSource>;

const prefersLight = matchMedia("(prefers-color-scheme: light)");
const prefersCalm = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * The picture, and the way to the session behind it. A document has one.
 * Put `element` in the page, give it a size, and call `start`.
 */
export class Stage {
  readonly element = h("div", { class: "stage", role: "application", tabindex: 0, "aria-label": "The maze" });
  /** The latest status, once there is one. */
  status: Status | undefined;

  #engine: Engine | undefined;
  #early: (() => unknown)[] = [];
  #settings = new Map<Verb, Command>(); // what a new engine must be told, beside the state
  #subscribers = new Set<(status: Status) => void>();
  #theme: Theme = "auto";
  #asleep = false;
  #onWaking: (() => void) | undefined;

  /** A guest, which is part of someone else's page, leaves scrolling to that page. */
  constructor({ guest = false }: { guest?: boolean } = {}) {
    this.element.classList.toggle("guest", guest);
    forwardPointers(this, guest);
    const calm = (): unknown => this.send({ do: "calm", on: prefersCalm.matches });
    prefersCalm.addEventListener("change", calm);
    prefersLight.addEventListener("change", () => this.setTheme(this.#theme));
    calm();
    this.setTheme("auto");
  }

  get running(): boolean {
    return this.#engine !== undefined;
  }

  get memoryBytes(): number {
    return this.#engine?.memoryBytes ?? 0;
  }

  /** Loads and starts the program. If it cannot, it says why in place of the picture, and rejects. */
  async start(source: WasmSource = downloadWasm): Promise<void> {
    const bar = h("progress", { max: 1, "aria-label": "Loading" });
    this.#tell(h("div", { class: "stage-notice" }, h("p", {}, "Loading Lampless…"), bar));
    try {
      if (!hasWebGL2()) {
        throw new Error("this browser has no WebGL2. Turn on hardware acceleration, or use another browser");
      }
      const bytes = await source((done) => bar.setAttribute("value", String(done)));
      await this.#run(await WebAssembly.compile(bytes));
    } catch (error) {
      this.#fail(messageOf(error));
      throw error;
    }
  }

  /**
   * Carries out a command, or keeps it until the program has started. It returns
   * the problem if there was one at once, which the status reports as well.
   */
  send(command: Command, data?: Uint8Array): string | undefined {
    if (command.do === "theme" || command.do === "calm" || command.do === "loop") {
      this.#settings.set(command.do, command);
    }
    if (this.#engine) return this.call("do", command, data) || undefined;
    this.#early.push(() => this.send(command, data));
    return undefined;
  }

  /** Calls a Go function. It throws the function's error, or if the program is not `running`. */
  call<Name extends keyof Calls>(name: Name, ...[args, data]: Arguments<Name>): ReturnType<Calls[Name]> {
    if (!this.#engine) throw new Error("Lampless has not started");
    return this.#engine.call(name, args, data) as ReturnType<Calls[Name]>;
  }

  /** Shows a message where the session's own appear. */
  say(text: string, problem = false): void {
    if (this.#engine) this.call("say", { text, problem });
  }

  /** Tells a listener of each status, at most once a frame, until the returned function is called. */
  subscribe(listener: (status: Status) => void): () => void {
    this.#subscribers.add(listener);
    if (this.status) listener(this.status);
    return () => this.#subscribers.delete(listener);
  }

  /** Like `subscribe`, for one part of the status: the listener hears only when that part's JSON changes. */
  watch<Part>(pick: (status: Status) => Part, listener: (part: Part) => void): () => void {
    let last: string | undefined;
    return this.subscribe((status) => {
      const part = pick(status);
      const text = JSON.stringify([part]);
      if (text === last) return;
      last = text;
      listener(part);
    });
  }

  /** Themes the picture and the document. */
  setTheme(theme: Theme): void {
    this.#theme = theme;
    const shown = theme === "auto" ? (prefersLight.matches ? "light" : "dark") : theme;
    document.documentElement.dataset.theme = shown;
    this.send({ do: "theme", text: shown });
  }

  /** A sleeping stage has no frames: it does no work, and sends no status. */
  sleep(asleep: boolean): void {
    this.#asleep = asleep;
    this.#engine?.sleep(asleep);
    if (asleep) return;
    this.#onWaking?.();
    this.#onWaking = undefined;
  }

  async #run(module: WebAssembly.Module): Promise<void> {
    let failure: string | undefined;
    const engine = await Engine.start(module, this.element, {
      // Go is in the middle of a frame, so listeners, which may send commands, wait until it returns.
      show: (text) => queueMicrotask(() => this.#publish(JSON.parse(text))),
      fail: (reason) => {
        failure = reason;
        this.#fail(reason);
      },
      contextLost: () => this.#recover(module),
    });
    if (failure) throw new Error(failure);
    this.#engine = engine;
    this.#tell();
    engine.sleep(this.#asleep);
    for (const send of this.#early.splice(0)) send();
  }

  #publish(status: Status): void {
    if (!this.#engine || (!status.maze && this.status?.maze)) return; // a new engine has yet to catch up
    this.status = status;
    for (const listener of this.#subscribers) listener(status);
  }

  /** Ebiten cannot outlive its WebGL context, so a new program takes up where the old one was. */
  #recover(module: WebAssembly.Module): void {
    const { maze, mode, speed, playing, edits } = this.call("status");
    const state = this.call("state");
    let restore = (): unknown => this.send({ do: "restore", state });
    try {
      const snapshot = this.call("snapshot"); // which keeps recorded runs too
      restore = () => this.call("resume", snapshot);
    } catch {} // a person is still walking, and starts again
    this.#engine?.end();
    this.#engine = undefined;
    if (maze) this.#early.push(restore);
    if (edits.unsaved) this.send({ do: "saved", on: false });
    for (const setting of [...this.#settings.values()]) this.send(setting);
    this.send({ do: "mode", text: mode });
    this.send({ do: "speed", n: speed });
    this.send({ do: "play", on: playing });
    // Out of view it waits, or the frames of a long page would take contexts from each other for ever.
    this.#onWaking = () => this.#run(module).catch((error: unknown) => this.#fail(messageOf(error)));
    this.sleep(this.#asleep);
  }

  #fail(reason: string): void {
    this.#engine = undefined;
    const text = h("p", {}, `Lampless cannot draw here: ${reason}.`);
    this.#tell(h("div", { class: "stage-notice", role: "alert" }, text));
  }

  #tell(...notice: HTMLElement[]): void {
    this.element.querySelector(".stage-notice")?.remove();
    this.element.append(...notice);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

function hasWebGL2(): boolean {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext(); // a browser has only so many
  return context !== null;
}
