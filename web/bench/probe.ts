// The part of the benchmark that runs in the page.

import type { Command } from "../stage/protocol";

declare global {
  interface Window {
    probe: {
      /** Runs a frame, and returns the milliseconds of Update and Draw, and whether it drew. */
      frame(): Promise<{ ms: number; drew: boolean }>;
      /** Sends commands, and runs frames until nothing more is solved or drawn. It returns each frame's milliseconds. */
      settle(...commands: Command[]): Promise<number[]>;
    };
  }
}

/**
 * Software rendering gives a few frames a second, and each would have to catch up on many moves.
 * So this stands in for a 60 Hz screen with a fast GPU: it hands out frames itself, moves the clock
 * on to a sixtieth of a second between them, drops WebGL's draws and uploads, and hides the page, whose
 * compositing would take the core from under the code being timed. The Go code's work is unchanged.
 */
export function installProbe(): void {
  let waiting: FrameRequestCallback[] = [];
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  WebGL2RenderingContext.prototype.drawElements = () => {};
  WebGL2RenderingContext.prototype.bufferSubData = () => {};
  WebGL2RenderingContext.prototype.clear = () => {};
  addEventListener("DOMContentLoaded", () => document.documentElement.style.setProperty("opacity", "0"));

  const realNow = performance.now.bind(performance);
  let ahead = 0;
  let lastFrame = 0;
  performance.now = () => realNow() + ahead;

  const frame = async (): Promise<{ ms: number; drew: boolean }> => {
    do await new Promise((rested) => setTimeout(rested));
    while (waiting.length === 0);
    ahead += Math.max(lastFrame + 1000 / 60 - performance.now(), 0);
    lastFrame = performance.now();
    const before = window.stage.call("stats");
    const callbacks = waiting;
    waiting = [];
    for (const callback of callbacks) callback(lastFrame);
    const after = window.stage.call("stats");
    if (after.Ticks === before.Ticks) throw new Error("the game did not run a frame");
    return { ms: (after.Busy - before.Busy) / 1e6, drew: after.Frames > before.Frames };
  };

  const settle = async (...commands: Command[]): Promise<number[]> => {
    const began = realNow();
    for (const command of commands) window.stage.send(command);
    const times = [realNow() - began];
    for (let drew = true; drew || window.stage.status?.busy; ) {
      const next = await frame();
      drew = next.drew;
      times.push(next.ms);
    }
    return times;
  };
  window.probe = { frame, settle };
}
