import type { Overview } from "../stage/protocol";
import type { Stage } from "../stage/stage";

export const samples = 120;

/** Milliseconds between looks at runs that are still growing. */
const pause = 400;

type Listener = (overviews: Overview[], steps: number) => void;

const audiences = new WeakMap<Stage, Listener[]>();

/** Tells a listener what the whole runs look like, whenever that changes. All listeners share one query. */
export function watchOverviews(stage: Stage, listener: Listener): void {
  const listeners = audiences.get(stage) ?? [];
  audiences.set(stage, listeners);
  if (listeners.push(listener) > 1) return;
  let timer: number | undefined;
  const look = (): void => {
    timer = undefined;
    if (!stage.running) return;
    const [overviews, { steps }] = [stage.call("overviews", samples) ?? [], stage.call("status")];
    for (const tell of listeners) tell(overviews, steps);
  };
  stage.watch(
    ({ starts, steps, busy, ended, mode }) => ({ starts, steps, busy: busy !== null, over: ended && mode === "play" }),
    ({ busy }) => {
      if (!busy) clearTimeout(timer);
      if (!busy || timer === undefined) timer = window.setTimeout(look, busy ? pause : 0);
    },
  );
}
