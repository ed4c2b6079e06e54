// What went wrong in the runs that show.
import "./findings.css";
import { h } from "../stage/dom";
import type { RunFinding, Status } from "../stage/protocol";
import type { Stage } from "../stage/stage";
import { liveList, shownIf } from "./controls";
import { icon } from "./icons";
import { isRace, numeral } from "./words";

function place(status: Status, { solver, step }: RunFinding): string {
  return isRace(status) ? `${solver}, step ${numeral(step)}` : `Step ${numeral(step)}`;
}

export function findingLabel(status: Status, finding: RunFinding): string {
  return `${place(status, finding)}: ${finding.text}`;
}

/** A click on a finding goes to its step. */
export function findings(stage: Stage): HTMLElement {
  const list = h("ul", { class: "findings", "aria-label": "Findings" });
  liveList(
    stage,
    (status) => status.findings?.map((f) => ({ run: f.run, step: f.step, text: f.text, where: place(status, f) })),
    list,
    ({ run, step, text, where }) => {
      const onclick = (): unknown => stage.send({ do: "seek-run", run, step });
      const words = h("span", {}, h("b", {}, where), " ", text);
      return h("li", {}, h("button", { type: "button", onclick }, icon("warning"), words));
    },
  );
  // Apart from the list, so that a pressed row keeps the focus.
  stage.watch(
    ({ findings }) => findings?.map(({ now, text }) => [now, text] as const) ?? [],
    (all) => {
      for (const [i, row] of list.querySelectorAll("button").entries()) row.ariaCurrent = all[i]?.[0] ? "step" : null;
      const current = list.querySelector<HTMLElement>("[aria-current]");
      if (current) list.scrollTop = current.offsetTop;
    },
  );
  return shownIf(stage, ({ findings }) => findings, list);
}
