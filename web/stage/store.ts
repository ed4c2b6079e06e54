/** The browser's storage. What that refuses is kept for this visit. */
export class Store {
  readonly #refused = new Map<string, string>();
  readonly #storage: () => Storage;

  /** Even naming a storage may throw. */
  constructor(storage: () => Storage) {
    this.#storage = storage;
  }

  /** Whether anything will be gone after this visit. */
  get failing(): boolean {
    return this.#refused.size > 0;
  }

  get(key: string): string | undefined {
    return this.#refused.get(key) ?? this.#use((storage) => storage.getItem(key)) ?? undefined;
  }

  set(key: string, value: string): void {
    this.#refused.set(key, value);
    this.#use((storage) => {
      storage.setItem(key, value);
      this.#refused.delete(key);
    });
  }

  delete(key: string): void {
    this.#refused.delete(key);
    this.#use((storage) => storage.removeItem(key));
  }

  keys(prefix: string): string[] {
    const all = new Set([...(this.#use(Object.keys) ?? []), ...this.#refused.keys()]);
    return [...all].filter((key) => key.startsWith(prefix)).sort();
  }

  #use<T>(use: (storage: Storage) => T): T | undefined {
    try {
      return use(this.#storage());
    } catch {
      return undefined;
    }
  }
}
