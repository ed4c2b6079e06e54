import "./stage.css";
import { h } from "./dom";
import { streamWasm } from "./download";
import { Engine } from "./engine";
import { messageOf } from "./errors";
import type { Calls, Command, State, Status } from "./protocol";
import { tooOld } from "./support";

export type Theme = "light" | "dark" | "auto";

/** Comes by the WASM, as bytes or compiled, and may tell what fraction it has. */
type WasmSource = (progress: (done: number) => void) => Promise<BufferSource | WebAssembly.Module>;

const download: WasmSource = (progress) => WebAssembly.compileStreaming(streamWasm(progress));

/** Between moves of the loading bar. With no GPU, each takes time from the loading itself. */
const progressMs = 800;

const prefersLight = matchMedia("(prefers-color-scheme: light)");
export const prefersReducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * The picture, and the way to the session behind it. A document has one.
 * Put `element` in the page, give it a size, forward its input, and call `start`.
 */
export class Stage {
  readonly element = h("div", { class: "stage", role: "application", tabindex: 0, "aria-label": "The maze" });
  /** The latest status, once there is one. */
  status: Status | undefined;

  #engine: Engine | undefined;
  #early: (() => unknown)[] = [];
  #subscribers = new Set<(status: Status) => void>();
  #theme: Theme = "auto";
  #asleep = false;
  #onWaking: (() => void) | undefined;

  constructor() {
    for (const query of [prefersReducedMotion, prefersLight])
      query.addEventListener("change", () => this.#applyPreferences());
    this.#applyPreferences();
  }

  get running(): boolean {
    return this.#engine !== undefined;
  }

  get memoryBytes(): number {
    return this.#engine?.memoryBytes ?? 0;
  }

  /**
   * Loads and starts the program. If it cannot, it says why in place of the picture, and rejects.
   * With `retry` a failed download does not reject: the viewer is offered another try.
   */
  async start(source: WasmSource = download, retry = true): Promise<void> {
    try {
      if (tooOld()) throw new Error(tooOld());
      await this.#run(await this.#compile(source, retry));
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
    this.#engine?.work(); // which begins once the command has been carried out
    if (this.#engine) return this.call("do", command, data) || undefined;
    this.#early.push(() => this.send(command, data));
    return undefined;
  }

  /** Shows a state, and tells a note once it does. The theme stays the stage's own. */
  restore(state: State, options: { note?: string | undefined; force?: boolean } = {}): string | undefined {
    return this.send({ do: "restore", state: { ...state, light: false }, note: options.note, force: options.force });
  }

  /** Calls a Go function. It throws the function's error, or if the program is not `running`. */
  call<Name extends keyof Calls>(name: Name, ...args: Parameters<Calls[Name]>): ReturnType<Calls[Name]> {
    if (!this.#engine?.calls) throw new Error("Lampless has not started");
    return Reflect.apply(this.#engine.calls[name], undefined, args);
  }

  /** Shows a message where the session's own appear. */
  say(text: string, problem = false): void {
    if (this.#engine) this.call("say", text, problem);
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
    this.#applyPreferences();
  }

  /** A sleeping stage has no frames: it does no work, and sends no status. */
  sleep(asleep: boolean): void {
    this.#asleep = asleep;
    this.#engine?.sleep(asleep);
    if (asleep) return;
    this.#onWaking?.();
    this.#onWaking = undefined;
  }

  #applyPreferences(): void {
    const theme = this.#theme === "auto" ? (prefersLight.matches ? "light" : "dark") : this.#theme;
    document.documentElement.dataset.theme = theme;
    if (!this.#engine) return;
    this.send({ do: "light", on: theme === "light" });
    this.send({ do: "reduced-motion", on: prefersReducedMotion.matches });
  }

  async #compile(source: WasmSource, retry: boolean): Promise<WebAssembly.Module> {
    const bar = h("progress", { max: 1, value: 0, "aria-label": "Loading" });
    this.#tell(h("div", { class: "stage-notice" }, h("p", {}, "Loading Lampless…"), bar));
    try {
      let shownAt = performance.now();
      const program = await source((done) => {
        if (performance.now() - shownAt < progressMs) return;
        shownAt = performance.now();
        bar.value = done;
      });
      return program instanceof WebAssembly.Module ? program : await WebAssembly.compile(program);
    } catch (error) {
      if (!retry) throw error;
      await new Promise((onclick) => {
        const text = h("p", {}, `Lampless could not be loaded: ${messageOf(error)}.`);
        this.#tell(h("div", { class: "stage-notice", role: "alert" }, text, h("button", { onclick }, "Try again")));
      });
      return this.#compile(source, retry);
    }
  }

  async #run(module: WebAssembly.Module): Promise<void> {
    let failure: string | undefined;
    const engine = await Engine.start(module, this.element, {
      // Go is in the middle of a frame, so listeners, which may send commands, wait until it returns.
      show: (text) => queueMicrotask(() => this.#publish(JSON.parse(text))),
      fail: (reason) => {
        failure ??= reason; // the first is the cause of the rest
        this.#fail(failure);
      },
      contextLost: () => this.#recover(module),
    });
    if (failure) throw new Error(failure);
    this.#engine = engine;
    engine.sleep(this.#asleep);
    this.#applyPreferences();
    for (const send of this.#early.splice(0)) send();
  }

  #publish(status: Status): void {
    if (!this.#engine || (!status.maze && this.status?.maze)) return; // a new engine has yet to catch up
    if (!this.status) this.#tell();
    this.status = status;
    for (const listener of this.#subscribers) listener(status);
  }

  /** Ebiten cannot outlive its WebGL context, so a new program takes up where the old one was. */
  #recover(module: WebAssembly.Module): void {
    const state = this.call("state");
    this.#engine?.end();
    this.#engine = undefined;
    if (state.maze || state.file) this.restore(state);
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
