import type { Status } from "../stage/protocol";

/** Pictures of the canvas, for the element to show once this frame is gone. */
export class Stills {
  readonly #send: (picture: ImageBitmap) => void;
  #timer: number | undefined;
  #stale = false;
  #starts = -1;

  constructor(send: (picture: ImageBitmap) => void) {
    this.#send = send;
    // WebGL otherwise forgets a picture as soon as it is on the screen.
    const { getContext } = HTMLCanvasElement.prototype;
    Object.assign(HTMLCanvasElement.prototype, {
      getContext(this: HTMLCanvasElement, kind: string, options: object) {
        return getContext.call(this, kind, { ...options, preserveDrawingBuffer: true });
      },
    });
  }

  /** One is taken soon after a run begins, and then whenever the picture comes to rest, however slow its frames. */
  consider({ busy, playing, starts }: Status): void {
    this.#stale = true;
    if (busy || (playing && starts === this.#starts)) return;
    this.#starts = starts;
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => requestAnimationFrame(() => this.take()), 400);
  }

  take(): void {
    const canvas = document.querySelector("canvas");
    if (this.#stale && canvas) createImageBitmap(canvas).then(this.#send, () => {}); // the element can do without
    this.#stale = false;
  }
}
