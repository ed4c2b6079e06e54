// What the scrubber marks: falls above it, with findings, and each mouse's runs below.
import "./marks.css";
import { h, setChildren, svg } from "../stage/dom";
import type { Command, Overview } from "../stage/protocol";
import type { Stage } from "../stage/stage";
import { findingLabel } from "./findings";
import { type IconName, icon } from "./icons";
import { watchOverviews } from "./overviews";

const percent = (step: number, steps: number): string => `${(100 * step) / Math.max(steps, 1)}%`;

export function marks(stage: Stage): HTMLElement {
  const [overall, found] = [h("div"), h("div", { class: "found" })];
  const mark = (name: IconName, label: string, left: string, command: Command): HTMLElement => {
    const onclick = (): unknown => stage.send(command);
    const element = h("button", { type: "button", title: label, "aria-label": label, onclick }, icon(name));
    element.style.left = left;
    return element;
  };

  watchOverviews(stage, (overviews, steps) => {
    const fatal = new Map(overviews.map(({ fatal }, run) => [fatal, run]));
    const crosses = [...fatal]
      .filter(([step]) => step > 0 && step <= steps)
      .map(([step, run]) =>
        mark("close", `Go to the fatal fall, step ${step}`, percent(step, steps), { do: "seek-run", run, step }),
      );
    setChildren(overall, falls(overviews, steps), ...brackets(stage, overviews, steps), ...crosses);
  });

  stage.watch(
    (status) =>
      (status.findings ?? [])
        .filter(({ at }, i, all) => at >= 0 && at !== all[i - 1]?.at)
        .map((f) => ({ run: f.run, step: f.step, left: percent(f.at, status.steps), label: findingLabel(status, f) })),
    (findings) => {
      const signs = findings.map(({ run, step, left, label }) =>
        mark("warning", label, left, { do: "seek-run", run, step }),
      );
      found.replaceChildren(...signs);
    },
  );
  return h("div", { class: "marks" }, overall, found);
}

function falls(overviews: Overview[], steps: number): SVGElement | false {
  const ticks = overviews.flatMap(({ falls }) => falls ?? []).map((step) => `M${step / steps} 0v1`);
  const box = { viewBox: "0 0 1 1", preserveAspectRatio: "none", role: "img", "aria-label": "Marks of falls" };
  return ticks.length > 0 && svg("svg", box, svg("path", { d: ticks.join("") }));
}

/** A click on one goes to the start of its run. In a race each racer has a lane, in the colour of its line. */
function brackets(stage: Stage, overviews: Overview[], steps: number): HTMLElement[] {
  const racing = overviews.length > 1;
  return overviews.flatMap(({ solver, runs }, racer) =>
    (runs ?? []).flatMap(({ from, to, marked, best, label }, i) => {
      if (!marked) return [];
      const title = (racing ? `${solver}. ${label}` : label) + (best && runs?.[1] ? ", its best" : "");
      const onclick = (): unknown => stage.send({ do: "seek-run", run: racer, step: from });
      const kind = `run ${racing ? `lane lane-${racer}` : ""} ${best ? "best" : ""}`;
      const name = !racing && h("span", {}, h("span", {}, "run "), String(i + 1));
      const bracket = h("div", { class: kind, role: "img", title, "aria-label": title, onclick }, name);
      Object.assign(bracket.style, { left: percent(from, steps), width: percent(to - from, steps) });
      return bracket;
    }),
  );
}
