/** Pixels. A browser has decided within fewer whether a finger scrolls the page. */
const undecided = 24;
/** Pixels that a finger may stray and still tap. */
const slip = 10;

/** Holds back a finger's first moves, which a browser reports even if it then takes them for a scroll. */
export class Swipes {
  readonly #down = new Set<number>();
  /** Where a lone finger came down, until it is known to mean the picture. */
  #start: PointerEvent | undefined;

  press(event: PointerEvent): void {
    if (event.pointerType === "mouse") return;
    this.#down.add(event.pointerId);
    this.#start = this.#down.size === 1 ? event : undefined;
  }

  /** Reports whether a move is meant for the picture. */
  move(event: PointerEvent): boolean {
    const [across, down] = this.#travel(event);
    if (across > Math.max(undecided, down)) this.#start = undefined;
    return this.#start?.pointerId !== event.pointerId;
  }

  /** Reports whether a release is meant for the picture, as that of a short swipe is not. */
  release(event: PointerEvent): boolean {
    const strayed = Math.hypot(...this.#travel(event)) > slip;
    if (this.#down.delete(event.pointerId)) this.#start = undefined;
    return !strayed;
  }

  #travel({ pointerId, clientX, clientY }: PointerEvent): [number, number] {
    const start = this.#start;
    return start?.pointerId === pointerId
      ? [Math.abs(clientX - start.clientX), Math.abs(clientY - start.clientY)]
      : [0, 0];
  }
}
