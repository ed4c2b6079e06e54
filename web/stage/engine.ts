// Ebiten takes a document to be its own: it measures and restyles the body,
// reads the pixel ratio once, ticks for ever, and reloads the page if WebGL's
// context is lost. This file confines it to one element, and is all that
// depends on those habits.
import { Chore } from "./chore";
import { h } from "./dom";
import { throwing } from "./go";
import type { Calls } from "./protocol";

/** What web/wasm/main.go asks of the page. */
interface Page {
  connect(calls: Calls): void;
  ratio(): number;
  show(status: string): void;
  fail(reason: string): void;
}

type EngineEvents = Pick<Page, "show" | "fail"> & { contextLost(): void };

/**
 * The first frames are the dearest, and with no GPU they wait for the browser to paint the page.
 * So the first maze is generated and solved before them, unless that takes longer than this.
 */
const headStartMs = 2500;

const noWebGL2 = "this browser has no WebGL2. Turn on hardware acceleration, or use another browser";

/** One run of the Go program. A document has one at a time. */
export class Engine {
  /** The program gives them as it starts. */
  calls: Calls | undefined;
  #listeners = new AbortController();
  #asleep = false;
  /** Frames, and the resizes that force one, which wait for the end of sleep or of the head start. */
  readonly #held = new Set<FrameRequestCallback>();
  #headStartEnds: number | undefined = Number.POSITIVE_INFINITY;
  readonly #work = new Chore(() => this.#doWork());
  readonly #canvas: Element | null;
  readonly #memory: WebAssembly.Memory;

  static async start(module: WebAssembly.Module, box: HTMLElement, events: EngineEvents): Promise<Engine> {
    const go = new Go();
    return new Engine(go, await WebAssembly.instantiate(module, go.importObject), box, events);
  }

  private constructor(go: Go, instance: WebAssembly.Instance, box: HTMLElement, events: EngineEvents) {
    const { body, documentElement } = document;
    const { signal } = this.#listeners;
    Object.defineProperties(body, {
      clientWidth: { configurable: true, get: () => Math.max(box.clientWidth, 1) },
      clientHeight: { configurable: true, get: () => Math.max(box.clientHeight, 1) },
    });
    // Ebiten styles stand-ins, since even a style that is put back at once has the whole page painted again.
    const styled = [body, documentElement];
    for (const element of styled)
      Object.defineProperty(element, "style", { configurable: true, value: h("div", {}).style });
    const listen = window.addEventListener.bind(window);
    let ratio = devicePixelRatio;
    const page: Page = {
      ...events,
      ratio: () => {
        if (ratio !== devicePixelRatio) queueMicrotask(() => window.dispatchEvent(new Event("resize")));
        ratio = devicePixelRatio;
        return ratio;
      },
      connect: (calls) => {
        this.calls = throwing(calls);
        const canvas = body.lastElementChild;
        if (canvas instanceof HTMLCanvasElement && !adopt(canvas, box)) events.fail(noWebGL2);
      },
    };
    // The program runs as far as its first frame before run returns, and keeps what it found.
    const lent = {
      lamplessPage: page,
      requestAnimationFrame: this.#requestFrame,
      ResizeObserver: observerThrough((resized) => (this.#headStartEnds ? this.#held.add(resized) : resized())),
      addEventListener: (type: string, listener: EventListener) => listen(type, listener, { signal }),
    };
    withGlobals(lent, () => go.run(instance).then(() => events.fail("the program stopped")));
    for (const element of styled) Reflect.deleteProperty(element, "style");
    this.#headStartEnds = performance.now() + headStartMs;
    this.#canvas = box.firstElementChild;
    this.#memory = instance.exports.mem as WebAssembly.Memory;
    const lost = (event: Event): void => {
      event.stopPropagation();
      events.contextLost();
    };
    box.addEventListener("webglcontextlost", lost, { capture: true, signal });
  }

  get memoryBytes(): number {
    return this.#memory.buffer.byteLength;
  }

  /** Has the program generate and solve between frames, until it has finished or sleeps. */
  work(): void {
    this.#work.start();
  }

  /** While it sleeps, the program still answers calls but has no frames. */
  sleep(asleep: boolean): void {
    this.#asleep = asleep;
    this.#releaseFrame();
    if (!asleep) this.work();
  }

  end(): void {
    this.calls?.end();
    this.#headStartEnds = undefined;
    this.sleep(false);
    this.#work.close();
    this.#listeners.abort();
    this.#canvas?.remove();
  }

  #doWork(): boolean {
    if (this.#asleep) return false;
    const more = this.calls?.work() === true;
    if (!more || performance.now() > (this.#headStartEnds ?? 0)) {
      this.#headStartEnds = undefined;
      this.#releaseFrame();
    }
    return more;
  }

  #releaseFrame(): void {
    const held = [...this.#held];
    this.#held.clear();
    for (const frame of held) this.#requestFrame(frame);
  }

  readonly #requestFrame = (frame: FrameRequestCallback): void => {
    if (this.#asleep || this.#headStartEnds) this.#held.add(frame);
    else nativeRequestFrame(frame);
  };
}

// Ebiten asks for gamepads at each frame, which throws where a page's Permissions-Policy forbids them. Lampless uses none.
navigator.getGamepads = () => [];

const nativeRequestFrame = requestAnimationFrame.bind(window);

/** Returns a kind of ResizeObserver that leaves it to `when` to call back. */
function observerThrough(when: (resized: () => void) => void): unknown {
  return class extends ResizeObserver {
    constructor(resized: () => void) {
      super(() => when(resized));
    }
  };
}

function withGlobals(globals: Record<string, unknown>, run: () => void): void {
  const before = Object.keys(globals).map((name) => ({ name, own: Object.getOwnPropertyDescriptor(window, name) }));
  Object.assign(window, globals);
  run();
  for (const { name, own } of before) {
    if (own) Object.defineProperty(window, name, own);
    else Reflect.deleteProperty(window, name);
  }
}

/**
 * Moves Ebiten's canvas into the box, out of reach of input, and keeps it as sharp as the screen.
 * It reports whether the canvas has WebGL2, since a context made only to find that out is dear with no GPU.
 */
function adopt(canvas: HTMLCanvasElement, box: HTMLElement): boolean {
  canvas.removeAttribute("tabindex");
  box.prepend(canvas);
  for (const side of ["width", "height"] as const) {
    Object.defineProperty(canvas, side, {
      get: () => Number(canvas.getAttribute(side)),
      set: () => {
        const length = side === "width" ? box.clientWidth : box.clientHeight;
        canvas.setAttribute(side, String(Math.max(Math.round(length * devicePixelRatio), 1)));
      },
    });
  }
  // The first to ask for a context decides its kind. Ebiten's would be translucent and multisampled, though it
  // only ever copies a finished, opaque picture there, and with no GPU those two take much of a frame.
  return canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false }) !== null;
}
