// Places, between a student's JavaScript and the line protocol.

import { show } from "./globals";

/** Sends a line of the protocol, and returns the reply. */
export type Ask = (line: string) => string;

export type Priced = [place: object, cost: number];

/** One object stands for each place, so that ===, a Map, a Set and an object's keys all work as a student expects. */
export class Places {
  readonly #axes: string[];
  readonly #example: number[];
  readonly #all = new Map<string, object>();

  constructor(example: number[]) {
    this.#example = example;
    this.#axes = ["x", "y", "z"].slice(0, example.length);
  }

  of(parts: number[]): object {
    const name = `(${parts.join(", ")})`;
    if (!this.#all.has(name)) {
      const fields = Object.fromEntries(this.#axes.map((axis, i) => [axis, parts[i]]));
      this.#all.set(name, Object.freeze(Object.defineProperty(fields, "toString", { value: () => name })));
    }
    return this.#all.get(name) as object;
  }

  /** Reads a count, and then each place. */
  list(reply: string): object[] {
    const [count = 0, ...parts] = numbers(reply);
    const n = this.#axes.length;
    return Array.from({ length: count }, (_, i) => this.of(parts.slice(i * n, (i + 1) * n)));
  }

  /** Reads a count, and then each place with its cost. */
  priced(reply: string): Priced[] {
    const [count = 0, ...parts] = numbers(reply);
    return Array.from({ length: count }, () => [this.of(parts.splice(0, this.#axes.length)), parts.shift() ?? 0]);
  }

  spelling(value: unknown): string | undefined {
    const parts = this.#axes.map((axis) => (value as Record<string, unknown> | undefined)?.[axis]);
    const whole = parts.every((part) => typeof part === "number" && Number.isInteger(part) && Math.abs(part) < 2 ** 30);
    return whole ? parts.join(" ") : undefined;
  }

  /** `rule` begins the complaint if the value is no place. */
  spell(value: unknown, rule: string): string {
    const text = this.spelling(value);
    if (text) return text;
    throw new TypeError(`${rule} a place such as ${show(this.of(this.#example))}, not ${show(value)}`);
  }
}

export const numbers = (reply: string): number[] => reply.split(" ").map(Number);
