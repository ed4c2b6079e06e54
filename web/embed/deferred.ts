/** A promise that is settled from outside, once. */
export class Deferred {
  done = false;
  error: Error | undefined;
  #settle: (error?: Error) => void = () => {};
  readonly promise = new Promise<void>((resolve, reject) => {
    this.#settle = (error) => (error ? reject(error) : resolve());
  });

  constructor() {
    this.promise.catch(() => {}); // a page need not wait for it
  }

  settle(error?: Error): void {
    if (this.done) return;
    this.done = true;
    this.error = error;
    this.#settle(error);
  }
}
