// The texts that the Share panel copies.
import type { Stage } from "../stage/stage";
import type { LinkedSolver } from "./calls";

const inSite = (path: string): string => new URL(path, location.href).href;

function escaped(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll('"', "&quot;");
}

/** A text to copy, with what is on screen that it cannot hold. */
export interface Snippet {
  text: string;
  lacks: string[];
  /** What else it needs. */
  advice?: string | undefined;
}

const runOf = (name: string): string => `the run of ${name}`;

export function link(stage: Stage, solver: LinkedSolver, page = ""): Snippet {
  const { fragment, omitted } = stage.call("writeLink", solver);
  return { text: inSite(`${page}#${fragment}`), lacks: (omitted ?? []).map(runOf) };
}

/** still names a picture of the figure, which is to lie beside the page. */
export function tag(stage: Stage, still?: string): Snippet {
  const fields = new URLSearchParams(stage.call("writeLink", {}).fragment);
  const { maze, step, file, recordings = [], walk, quiz, storey, stops } = stage.call("state");
  const names = [...(file ? [] : ["maze"]), "mode", "solver", "robot", "clock", "step", "camera", "layers"].filter(
    (name) => fields.has(name),
  );
  const attributes = names.map((name) => ` ${name}="${escaped(fields.get(name) ?? "")}"`).join("");
  const alt = escaped(`The maze ${maze} at step ${step}`);
  const picture = still ? `\n<img src="${encodeURIComponent(still)}" alt="${alt}">` : "";
  // Markdown leaves a <pre> alone only if a blank line comes before it.
  const content = picture + (file ? `\n\n<pre>\n${escaped(file)}</pre>\n\n` : picture && "\n");
  const lacks = [
    walk && "your walk",
    quiz && "your answers",
    storey && "the inspector's storey",
    stops && "where you stopped the run",
  ];
  return {
    text: `<script defer src="${escaped(inSite("lampless.js"))}"></script>\n<lampless-maze${attributes}>${content}</lampless-maze>`,
    lacks: [...recordings.map(({ name }) => runOf(name)), ...lacks.filter((what): what is string => Boolean(what))],
    advice: still && `Put ${still} beside your page.`,
  };
}

export function iframe(stage: Stage): Snippet {
  const { text, lacks } = link(stage, {}, "embed.html");
  const title = escaped(`Maze figure: ${stage.status?.maze?.name}`);
  return {
    text: `<iframe src="${escaped(text)}" title="${title}" width="100%" height="480" style="border: 0" loading="lazy"></iframe>`,
    lacks,
  };
}

/** Says who cannot open an address on this host, or returns "". */
export function reach(hostname: string): string {
  if (/^$|(^|\.)localhost$|^127(\.\d+){3}$|^0\.0\.0\.0$|^\[::1\]$/.test(hostname)) return "only on this computer";
  const network =
    /^(10\.\d+|192\.168|172\.(1[6-9]|2\d|3[01])|169\.254)\.\d+\.\d+$|\.(local|lan|internal)$|^\[f[cde]|^[^.:]+$/;
  return network.test(hostname) ? "only on this network" : "";
}
