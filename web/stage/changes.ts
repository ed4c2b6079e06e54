import type { Status } from "./protocol";
import type { Stage } from "./stage";

/**
 * Milliseconds between calls. A state may hold a large maze, so it is not asked for at every turn of the camera.
 * And Safari throws if the address is replaced over 100 times in 30 seconds.
 */
const pause = 400;

/**
 * Calls back soon after the state may have changed, though not for each step of a run that is playing.
 * It returns the way to have a call made now, if one is due or there are edits that it could save.
 */
export function watchState(stage: Stage, changed: () => void): () => void {
  let timer: number | undefined;
  const flush = (): void => {
    const status = stage.running ? stage.call("status") : undefined;
    const due = timer !== undefined || status?.edits.unsaved;
    clearTimeout(timer);
    timer = undefined;
    if (due && status?.maze && !status.busy?.loading && !status.question) changed();
  };
  stage.watch(signsOfChange, () => {
    timer ??= window.setTimeout(flush, pause);
  });
  return flush;
}

function signsOfChange(status: Status): unknown[] {
  const { starts, mode, camera, layers, speed, playing, step, steps, aim, walking, edits, storey, busy, question } =
    status;
  const work = [edits.unsaved, edits.tool, walking && steps, aim, storey, status.quiz?.reply, status.quiz?.score];
  // A camera that frames what is known moves with the step.
  const view = camera.known ? { ...camera, zoom: 0, follow: false } : camera;
  return [starts, mode, view, layers, speed, playing || step, status.clock, work, busy?.loading, question];
}
