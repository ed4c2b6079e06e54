// A worker cannot read its processor time, and the clock on the wall would fail right work on a busy, slow or sleeping machine.

/** Python looks up every few microseconds. A longer gap may be time that the machine spent elsewhere, so it counts as this. */
const longestGapMs = 2;
/** How often the processor's speed is measured, since a background tab may be moved to a slower core. */
const sliceMs = 50;
/** The rounds of `measureSpeed` that an ordinary laptop makes in a millisecond. */
const usualSpeed = 300_000;
/** Python in WebAssembly takes about this many times as long as an installed one. */
const handicap = 2;

/** Estimates the processor time that a run would have taken under `lampless grade`. It errs on the short side. */
export class Meter {
  seconds = 0;
  readonly #now: () => number;
  readonly #speed: () => number;
  #last: number;
  #slice = 0;

  constructor(now = (): number => performance.now(), speed = measureSpeed) {
    [this.#now, this.#speed, this.#last] = [now, speed, now()];
  }

  /** To be called whenever Python looks up. It reports whether `seconds` has grown. */
  tick(): boolean {
    const now = this.#now();
    this.#slice += Math.min(now - this.#last, longestGapMs);
    this.#last = now;
    if (this.#slice < sliceMs) return false;
    this.seconds += (this.#slice / 1000 / handicap) * Math.min(this.#speed() / usualSpeed, 1);
    [this.#slice, this.#last] = [0, this.#now()];
    return true;
  }
}

let noise = 1;

/** Returns the rounds of a fixed sum that are made in a millisecond. Some browsers' clocks are no finer than that. */
function measureSpeed(): number {
  const start = performance.now();
  let [rounds, x] = [0, noise];
  for (; performance.now() - start < 2; rounds += 10_000) {
    for (let i = 0; i < 10_000; i++) x = Math.imul(x ^ (x >>> 15), 0x2c1b3c6d) + 1;
  }
  noise = x; // or the loop could be left out
  return rounds / (performance.now() - start);
}
