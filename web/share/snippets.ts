// The texts that the Share panel copies.
import type { Link } from "../stage/protocol";
import type { Stage } from "../stage/stage";

/** The part of a link that is for "Your solver". */
export type LinkedSolver = Pick<Link, "code" | "language" | "as">;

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

export function link(stage: Stage, asked: LinkedSolver & Pick<Link, "withSource">, page = ""): Snippet {
  const [fragment, omitted] = stage.call("writeLink", asked);
  return { text: inSite(`${page}#${fragment}`), lacks: (omitted ?? []).map((name) => `the run of ${name}`) };
}

/** still names a picture of the figure, which is to lie beside the page. */
export function tag(stage: Stage, still?: string): Snippet {
  const { text, lacks } = stage.call("writeTag", { still });
  return {
    text: `<script defer src="${escaped(inSite("lampless.js"))}"></script>\n${text}`,
    lacks: lacks ?? [],
    advice: still && `Put ${still} beside your page.`,
  };
}

export function iframe(stage: Stage, withSource: boolean): Snippet {
  const { text, lacks } = link(stage, { withSource }, "embed.html");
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
