import "./weight.css";
import { h } from "../stage/dom";
import type { Stage } from "../stage/stage";
import { liveText, shownIf } from "./controls";

/** The slider for the W of an A*, which shows while one runs. */
export function weightSlider(stage: Stage): HTMLElement {
  const oninput = (): unknown => stage.send({ do: "set-weight", weight: range.valueAsNumber });
  const range = h("input", { type: "range", min: 0, "aria-label": "W, the weight of the estimate", oninput });
  stage.watch(
    ({ weight }) => weight,
    (weight) => {
      if (!weight) return;
      Object.assign(range, { max: weight.most, step: weight.step, value: weight.value });
      range.setAttribute("aria-valuetext", `${weight.value}. ${weight.promise}`);
    },
  );
  const value = liveText(stage, ({ weight }) => `W = ${weight?.value}`, h("b", { "aria-hidden": "true" }));
  const promise = liveText(stage, ({ weight }) => weight?.promise ?? "", h("small", { "aria-hidden": "true" }));
  return shownIf(stage, ({ weight }) => weight, h("div", { class: "weight" }, value, range, promise));
}
