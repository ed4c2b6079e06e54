/** Work done a slice at a time. Input and frames get their turn between slices, and no timer's delay is added. */
export class Chore {
  readonly #channel = new MessageChannel();
  #started = false;

  /** `slice` returns whether there is more to do. */
  constructor(slice: () => boolean) {
    this.#channel.port1.onmessage = () => {
      this.#started = false;
      if (slice()) this.start();
    };
  }

  /** Has the next slice done soon, but never before this returns. */
  start(): void {
    if (!this.#started) this.#channel.port2.postMessage(null);
    this.#started = true;
  }

  /** Ends it for good. An open channel would keep all that `slice` refers to in memory. */
  close(): void {
    this.#channel.port1.close();
  }
}
