// The viewer as the walker.
import "./steering.css";
import { h } from "../stage/dom";
import type { Result, Status } from "../stage/protocol";
import type { Stage } from "../stage/stage";
import { commandButton, Segments, shownIf } from "./controls";
import { table, tableRow } from "./race";
import { numeral, outcomeOf } from "./words";

/** Ways on the screen, row by row. The maze's own axes run along the diagonals. */
const ways = [
  ["up and left", -2, -1],
  ["up", 0, -1],
  ["up and right", 2, -1],
  ["left", -1, 0],
  ["right", 1, 0],
  ["down and left", -2, 1],
  ["down", 0, 1],
  ["down and right", 2, 1],
] as const;

const isMine = ({ maze }: Status): boolean => maze?.kind === "mine";

/** A pad to walk with, and in a mine the aim: up, level or down. */
export function steering(stage: Stage): HTMLElement {
  const keys = ways.map(([name, x, y]) => {
    const key = commandButton(stage, "arrow", `Walk ${name}`, { do: "walk", x, y });
    key.style.gridArea = `${Math.sign(y) + 2} / ${Math.sign(x) + 2}`;
    key.style.setProperty("--turn", `${Math.atan2(x, -y)}rad`);
    return x === 0 || y === 0 ? shownIf(stage, isMine, key) : key;
  });
  const aims = [
    { name: "1", text: "Aim up" },
    { name: "0", text: "Level" },
    { name: "-1", text: "Aim down" },
  ];
  const aim = new Segments("Aim", aims, (name) => stage.send({ do: "aim", n: Number(name) }));
  stage.watch((status) => String(status.aim), aim.show);
  const pad = h("div", { class: "pad", role: "group", "aria-label": "Walk, by the way on the screen" }, ...keys);
  return h("div", { class: "steering" }, pad, shownIf(stage, isMine, aim.element));
}

/** The viewer's result among the solvers', beside the shortest route. */
export function rivals(stage: Stage): HTMLElement {
  const body = h("tbody");
  stage.watch(
    ({ runs, rivals }) => ({ own: runs?.[0]?.result, others: rivals ?? [] }),
    ({ own, others }) => {
      if (!own) return;
      // A search with a map walks the shortest route, which has a row of its own.
      const results = [own, ...others.filter(({ expanded }) => !expanded)].sort(byMerit);
      const rows = results.map((result) => {
        const row = tableRow([result.solver], [numeral(result.moves), numeral(result.bumps), outcomeOf(result)]);
        row.classList.toggle("own", result === own);
        return row;
      });
      if (own.shortest >= 0) rows.unshift(tableRow(["shortest"], [numeral(own.shortest), "0", "By map"]));
      body.replaceChildren(...rows);
    },
  );
  const results = table("Results", ["Walker", "Moves", "Bumps", "Result"], body);
  return shownIf(stage, ({ runs }) => runs?.[0]?.result, results);
}

function byMerit(a: Result, b: Result): number {
  return Number(b.outcome === "solved") - Number(a.outcome === "solved") || a.moves - b.moves;
}
