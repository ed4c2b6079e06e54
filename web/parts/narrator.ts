import { h, setText } from "../stage/dom";
import type { Status } from "../stage/protocol";
import type { Stage } from "../stage/stage";
import "./controls.css";
import { capitalised, isRace, runsOf } from "./words";

/** Milliseconds between announcements. A screen reader queues them, so a run at speed must not send every move. */
const gaps = { playing: 3000, paused: 200 };

/** A polite live region that tells what happens. */
export function narrator(stage: Stage): HTMLElement {
  const region = h("p", { class: "unseen narrator", role: "status" });
  let spoken = -Infinity;
  let timer: number | undefined;
  stage.watch(
    (status) => ({ text: narration(status), gap: status.playing ? gaps.playing : gaps.paused }),
    ({ text, gap }) => {
      const speak = (): void => {
        spoken = performance.now();
        setText(region, text);
      };
      clearTimeout(timer);
      timer = window.setTimeout(speak, Math.max(spoken + gap - performance.now(), 0));
    },
  );
  return region;
}

function narration(status: Status): string {
  const { maze, inspected, edits, step } = status;
  if (!maze) return "";
  if (status.quiz) {
    const { choice, place, reply, prompt } = status.quiz;
    return `${reply} ${prompt} ${choice && `${choice}. ${place}.`}`.trim();
  }
  const bytes = status.memory ? `${status.memory} ` : "";
  const pointed = inspected?.pinned ? `${inspected.place}. ${inspected.knows}. ${bytes}` : "";
  if (status.mode === "edit") return pointed + edits.verdict;
  if (pointed && !status.playing && status.mode === "watch") return `${pointed}Step ${step}.`;
  if (step === 0 && !status.ended) return `${maze.name}, at the start.`;
  const news = runsOf(status).map(({ solver, happened, ending }) => {
    const sentence = ending || `${capitalised(happened)}.`;
    return isRace(status) ? `${solver}: ${sentence}` : sentence;
  });
  news.push(...(status.findings ?? []).filter(({ now }) => now).map(({ text }) => text));
  // The step tells a second bump north from the first.
  return status.ended ? news.join(" ") : `${news.join(" ")} Step ${step}.`;
}
