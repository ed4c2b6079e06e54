import "./race.css";
import { type Child, h, setText, svg } from "../stage/dom";
import { maxRacers, type RunStatus } from "../stage/protocol";
import type { Stage } from "../stage/stage";
import { shownIf } from "./controls";
import { samples, watchOverviews } from "./overviews";
import { numeral, outcomeOf, runsOf } from "./words";

/** Chooses who races. */
export function entrants(stage: Stage): HTMLElement {
  const chips = h("div", { class: "row entrants", role: "group", "aria-label": `Racers, two to ${maxRacers}` });
  const flip = (name: string): void => {
    const racing = runsOf(stage.call("status")).map(({ solver }) => solver);
    const names = racing.includes(name) ? racing.filter((other) => other !== name) : [...racing, name];
    if (names.length < 2) stage.say("A race needs two solvers. Add another first.");
    else if (names.length > maxRacers) stage.say(`A race has room for ${maxRacers}. Take one out first.`);
    else stage.send({ do: "solve", names });
  };
  stage.watch(
    ({ maze }) => maze?.solvers ?? [],
    (solvers) => {
      const chip = ({ name, text }: (typeof solvers)[number]): HTMLElement =>
        h("button", { type: "button", value: name, title: text, onclick: () => flip(name) }, name);
      chips.replaceChildren(...solvers.map(chip));
    },
  );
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

export function table(label: string, headings: string[], body: HTMLElement): HTMLElement {
  const head = h("tr", {}, ...headings.map((text) => h("th", { scope: "col" }, text)));
  return h("table", { class: "scores", "aria-label": label }, h("thead", {}, head), body);
}

export function tableRow(name: Child[], cells: string[]): HTMLTableRowElement {
  return h("tr", {}, h("th", { scope: "row" }, ...name), ...cells.map((text) => h("td", {}, text)));
}

export function scoreboard(stage: Stage): HTMLElement {
  const body = h("tbody");
  stage.watch(
    (status) => runsOf(status).map(({ solver }) => solver),
    (names) => body.replaceChildren(...names.map((name, i) => tableRow([lineSample(i), name], ["", "", ""]))),
  );
  stage.subscribe((status) => {
    const runs = runsOf(status);
    for (const [i, run] of runs.entries()) {
      const texts = [numeral(run.counts.moves), numeral(run.counts.bumps), standing(run, runs, status.ended)];
      for (const [j, cell] of body.rows[i]?.querySelectorAll("td").entries() ?? []) setText(cell, texts[j] ?? "");
    }
  });
  return table("Scoreboard", ["Solver", "Moves", "Bumps", "Result"], body);
}

/** Places go by moves, so they wait for the end: a search with a map starts late and may still win. */
function standing({ result, counts }: RunStatus, all: RunStatus[], ended: boolean): string {
  if (!result) return counts.expanded > 0 && counts.moves === 0 ? "Planning" : "…";
  if (result.outcome !== "solved" || !ended) return outcomeOf(result);
  const ahead = all.filter((other) => other.result?.outcome === "solved" && other.result.moves < result.moves);
  return ["1st", "2nd", "3rd", "4th"][ahead.length] ?? "";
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
  return h("figure", { class: "chart" }, most, h("div", {}, plot), last, note);
}
