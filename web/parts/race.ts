import "./race.css";
import { h, setText, svg } from "../stage/dom";
import { type Choice, maxRacers, type Status } from "../stage/protocol";
import type { Stage } from "../stage/stage";
import { liveList, liveText, shownIf } from "./controls";
import { samples, watchOverviews } from "./overviews";
import { isRace, numeral, runsOf } from "./words";

/** Chooses who races. */
export function entrants(stage: Stage): HTMLElement {
  const chips = h("div", { class: "row entrants", role: "group", "aria-label": `Racers, two to ${maxRacers}` });
  const chip = ({ name, text }: Choice): HTMLElement => {
    const onclick = (): unknown => stage.send({ do: "racer", solver: name });
    return h("button", { type: "button", value: name, title: text, onclick }, name);
  };
  liveList(stage, ({ maze }) => maze?.solvers, chips, chip);
  stage.watch(
    (status) => ({ all: status.maze?.solvers?.map(({ name }) => name), racing: runsOf(status).map((r) => r.solver) }),
    ({ racing }) => {
      for (const chip of chips.querySelectorAll("button")) {
        chip.setAttribute("aria-pressed", String(racing.includes(chip.value)));
      }
    },
  );
  return chips;
}

/** A race's scoreboard, or a person's result among the solvers'. */
export function scores(stage: Stage, label: "Scoreboard" | "Results"): HTMLElement {
  const [head, body] = [h("tr"), h("tbody")];
  const racing = label === "Scoreboard";
  const table = (status: Status): string[][] => (racing === isRace(status) && status.scores) || [];
  // The figures change at every step, so the cells are made only when the headings or the names do.
  stage.watch(
    (status) => table(status).map((row, i) => (i === 0 ? row : [row[0] ?? "", ...row.slice(1).fill("")])),
    ([headings = [], ...rows]) => {
      head.replaceChildren(...headings.map((text) => h("th", { scope: "col" }, text)));
      const row = ([name, ...cells]: string[], i: number): HTMLElement =>
        h(
          "tr",
          { class: !racing && name === "you" && "own" },
          h("th", { scope: "row", title: name }, racing && lineSample(i), name),
          ...cells.map(() => h("td")),
        );
      body.replaceChildren(...rows.map(row));
    },
  );
  stage.subscribe((status) => {
    for (const [i, row] of table(status).slice(1).entries()) {
      for (const [j, cell] of body.rows[i]?.querySelectorAll("td").entries() ?? []) setText(cell, row[j + 1] ?? "");
    }
  });
  const note = liveText(stage, ({ scoresNote }) => scoresNote ?? "", h("caption"));
  const element = h("table", { class: "scores", "aria-label": label }, note, h("thead", {}, head), body);
  return shownIf(stage, (status) => table(status).length, element);
}

function lineSample(racer: number): SVGElement {
  const line = svg("path", { class: `racer racer-${racer}`, d: "M0 4h20" });
  return svg("svg", { viewBox: "0 0 20 8", "aria-hidden": "true" }, line);
}

/** Ground discovered against moves, drawn as far as the present step. */
export function chart(stage: Stage): HTMLElement {
  const label = "Chart of the ground that each solver has discovered, against moves";
  const plot = svg("svg", { viewBox: "0 0 1 1", preserveAspectRatio: "none", role: "img", "aria-label": label });
  const [most, last] = [h("span"), h("span")];
  watchOverviews(stage, (overviews, steps) => {
    const top = Math.max(1, ...overviews.map(({ ground }) => ground?.at(-1) ?? 0));
    const lines = overviews.map(({ ground, steps: own }, racer) => {
      const end = own / Math.max(steps, 1);
      const points = ground?.map((found, i) => `${Math.min(i / (samples - 1), end)},${1 - found / top}`).join(" ");
      return svg("polyline", { class: `racer racer-${racer}`, points });
    });
    plot.replaceChildren(...lines);
    setText(most, `↑ ground discovered, to ${numeral(top)}`);
    setText(last, `moves, to ${numeral(steps)} →`);
  });
  stage.watch(
    ({ step, steps }) => (1 - step / Math.max(steps, 1)).toFixed(3),
    (ahead) => plot.style.setProperty("--ahead", ahead),
  );
  const note = h("span", {}, "An expansion counts as a move here.");
  shownIf(stage, (status) => runsOf(status).some(({ counts }) => counts.expanded > 0), note);
  const figure = h("figure", { class: "chart" }, most, h("div", {}, plot), last, note);
  return shownIf(stage, ({ clock }) => !clock?.shown, figure);
}
