// Lets the prose drive the figures of its section, through the tag's public interface alone.
import { appAddress } from "../stage/site";
import "./lesson.css";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * A button may have data-set, attributes in the form of a query; data-seek, a step,
 * "end", or nothing for the number in its text; and data-play.
 */
function drive(figure: LamplessMazeElement, { dataset, textContent }: HTMLElement): void {
  for (const [name, value] of new URLSearchParams(dataset.set)) figure.setAttribute(name, value);
  if (dataset.seek !== undefined) {
    figure.pause();
    figure.seek(dataset.seek === "end" ? Infinity : Number(dataset.seek || /\d+/.exec(textContent)));
  }
  if (dataset.play !== undefined) figure.play();
}

for (const link of document.querySelectorAll<HTMLAnchorElement>('a[href^="index.html"]'))
  link.href = appAddress() + link.hash;

for (const section of document.querySelectorAll("section")) {
  const figures = [...section.querySelectorAll("lampless-maze")];
  for (const button of section.querySelectorAll("button")) {
    button.addEventListener("click", () => {
      for (const figure of figures) drive(figure, button);
      const picture = section.querySelector(".pair") ?? figures[0];
      picture?.scrollIntoView({ block: "nearest", behavior: reducedMotion.matches ? "instant" : "smooth" });
    });
  }
}
