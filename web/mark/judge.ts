// The page's side of judge-worker.ts. Go holds the class and its marks there, out of reach of any student's code.

import type { JudgeCalls } from "../stage/protocol";

export type Name = keyof JudgeCalls;
export type Question = { name: Name; args: unknown[] };
export type Answer = { result: unknown } | { problem: string };

export class Judge {
  readonly #worker = new Worker(JUDGE_PATH);
  /** The worker answers in order. */
  readonly #waiting: ((answer: Answer) => void)[] = [];
  #broken: Answer | undefined;

  constructor() {
    this.#worker.onmessage = ({ data }: MessageEvent<Answer>) => this.#waiting.shift()?.(data);
    this.#worker.onerror = ({ message }) => {
      this.#broken = { problem: message || "mark-judge.js could not be fetched. Reload the page to try again" };
      for (const settle of this.#waiting.splice(0)) settle(this.#broken);
    };
  }

  async call<N extends Name>(name: N, ...args: Parameters<JudgeCalls[N]>): Promise<ReturnType<JudgeCalls[N]>> {
    this.#worker.postMessage({ name, args } satisfies Question);
    const answer = this.#broken ?? (await new Promise<Answer>((settle) => this.#waiting.push(settle)));
    if ("problem" in answer) throw new Error(answer.problem);
    return answer.result as ReturnType<JudgeCalls[N]>;
  }
}
