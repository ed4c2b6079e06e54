// What the solvers had printed by the step that shows. It has a fixed height, so the picture holds still.
import "./log.css";
import { h, setText } from "../stage/dom";
import type { Log, LogLine } from "../stage/protocol";
import type { Stage } from "../stage/stage";
import { shownIf } from "./controls";
import { isRace, numeral } from "./words";

export function logs(stage: Stage): HTMLElement {
  const panes = h("div", { class: "panes" });
  let shows: ((log: Log) => void)[] = [];
  stage.watch(
    (status) => status.logs?.map(({ run, solver }) => ({ run, solver, named: isRace(status) })) ?? [],
    (all) => {
      const made = all.map(({ run, solver, named }) => pane(stage, run, solver, named));
      panes.replaceChildren(...made.map(([element]) => element));
      shows = made.map(([, show]) => show);
    },
  );
  stage.subscribe(({ logs }) => {
    for (const [i, log] of logs?.entries() ?? []) shows[i]?.(log);
  });
  const whole = h("details", { class: "logs", open: true }, h("summary", {}, "Log"), panes);
  return shownIf(stage, ({ logs }) => logs, whole);
}

/** One racer's log. The step beside a line goes there, which also brings up the lines before it. */
function pane(stage: Stage, run: number, solver: string, named: boolean): [HTMLElement, (log: Log) => void] {
  const go = (step: number): unknown => stage.send({ do: "seek-run", run, step });
  const lines = h("div", { role: "log", "aria-live": "off", "aria-label": `Log of ${solver}`, tabindex: 0 });
  const onward = h("button", { type: "button" });
  const row = ({ step, text, now, remark }: LogLine, first: boolean): HTMLElement => {
    const gutter = h("span", first ? { class: "step", title: "Go to this step", onclick: () => go(step) } : {});
    setText(gutter, first ? String(step) : "");
    return h("div", { class: `${now ? "now" : ""} ${remark ? "remark" : ""}` }, gutter, h("span", {}, text));
  };
  const toEnd = (): void => lines.scrollTo({ top: lines.scrollHeight });
  new ResizeObserver(toEnd).observe(lines);

  let shown = "";
  const show = (log: Log): void => {
    const text = JSON.stringify(log);
    if (text === shown) return;
    shown = text;
    const all = log.lines ?? [];
    lines.replaceChildren(...all.map((line, i) => row(line, line.step !== all[i - 1]?.step)));
    if (all.length === 0) lines.append(h("p", {}, "Nothing is printed yet."));
    lines.style.setProperty("--digits", String(String(all.at(-1)?.step ?? 0).length));
    onward.ariaDisabled = String(log.later === 0);
    onward.onclick = log.later > 0 ? () => go(log.next) : null;
    setText(onward, log.later > 0 ? `Next, at step ${numeral(log.next)}` : "No more");
    toEnd();
  };
  const head = h("header", {}, h("b", { title: solver }, named ? solver : ""), onward);
  return [h("div", { class: "pane" }, head, lines), show];
}
