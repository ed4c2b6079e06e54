import { expect, test } from "@playwright/test";
import type { Attempt } from "../../stage/protocol";
import type { Order } from "./messages";
import { Crash, Python } from "./python";

const order = { trial: { patience: 3 }, files: [] } as unknown as Order;
const started = { type: "started" };
const done = { type: "done", attempt: { lines: "route" }, spent: false };
const seconds = (n: number, ...each: object[]): unknown[] => Array.from({ length: n }, () => [...each, "beat"]).flat();

/** Each script is what happens after one order: the worker's reports, and the frame's beats. */
function pythonThat(...scripts: unknown[][]): { run(): Promise<Partial<Attempt>>; workers: string[] } {
  const [beats, workers] = [new EventTarget(), [] as string[]];
  const connect = (): MessagePort => {
    const worker = workers.push("alive") - 1;
    const port = {
      onmessage(_: { data: unknown }): void {},
      postMessage(message: unknown): void {
        if (message === "end") workers[worker] = "ended";
        else
          for (const data of scripts.shift() ?? [])
            data === "beat" ? beats.dispatchEvent(new Event("beat")) : port.onmessage({ data });
      },
    };
    return port as unknown as MessagePort;
  };
  const python = new Python(connect, beats, new AbortController().signal);
  return { run: () => python.run(order), workers };
}

test("a slow start and slow work are waited for", async () => {
  const python = pythonThat([...seconds(100), started, ...seconds(20, { type: "working" }), done]);
  expect(await python.run()).toMatchObject({ lines: "route" });
});

test("a run that does nothing, or works past its own limit, loses its worker, and the next has a new one", async () => {
  for (const stall of [seconds(4), seconds(4, started), seconds(40, { type: "working" })]) {
    const python = pythonThat([started, ...stall], [started, done]);
    expect(await python.run()).toEqual({ end: "stalled" });
    expect(await python.run()).toMatchObject({ lines: "route" });
    expect(python.workers).toEqual(["ended", "alive"]);
  }
});

test("what one run leaves behind costs the next nothing", async () => {
  for (const leftover of [[{ type: "broken", message: "" }], seconds(4)]) {
    const python = pythonThat([started, done], leftover, [started, done]);
    await python.run();
    expect(await python.run()).toMatchObject({ lines: "route" });
  }
});

test("only a worker that has run no student's code can stop the class", async () => {
  const broken = { type: "broken", message: "no workers here" };
  await expect(pythonThat([broken]).run()).rejects.not.toBeInstanceOf(Crash);
  await expect(pythonThat([started, broken]).run()).rejects.toBeInstanceOf(Crash);
  const nonsense = { type: "done", attempt: { lines: 7, line: 1e99, end: {} } };
  expect(await pythonThat([started, nonsense]).run()).toEqual({ line: 0 });
});
