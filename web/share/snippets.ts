// The texts that the Share panel copies.
import type { Stage } from "../stage/stage";
import "./calls";

const inSite = (path: string): string => new URL(path, location.href).href;

function escaped(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll('"', "&quot;");
}

export function link(stage: Stage, code: string): string {
  return inSite(`#${stage.call("writeLink", code)}`);
}

export function tag(stage: Stage): string {
  const fields = new URLSearchParams(stage.call("writeLink", ""));
  const { file } = stage.call("state");
  const names = [...(file ? [] : ["maze"]), "solver", "step", "camera", "layers"].filter((name) => fields.has(name));
  const attributes = names.map((name) => ` ${name}="${escaped(fields.get(name) ?? "")}"`).join("");
  // Markdown leaves a <pre> alone only if a blank line comes before it.
  const content = file ? `\n\n<pre>\n${escaped(file)}</pre>\n\n` : "";
  return `<script defer src="${escaped(inSite("lampless.js"))}"></script>\n<lampless-maze${attributes}>${content}</lampless-maze>`;
}

export function iframe(stage: Stage): string {
  const address = escaped(inSite(`embed.html#${stage.call("writeLink", "")}`));
  const title = escaped(`Maze figure: ${stage.call("state").maze}`);
  return `<iframe src="${address}" title="${title}" width="100%" height="480" style="border: 0" loading="lazy"></iframe>`;
}

/** Says who cannot open an address on this host, or returns "". */
export function reach(hostname: string): string {
  if (/^$|(^|\.)localhost$|^127(\.\d+){3}$|^0\.0\.0\.0$|^\[::1\]$/.test(hostname)) return "only on this computer";
  const network =
    /^(10\.\d+|192\.168|172\.(1[6-9]|2\d|3[01])|169\.254)\.\d+\.\d+$|\.(local|lan|internal)$|^\[f[cde]|^[^.:]+$/;
  return network.test(hostname) ? "only on this network" : "";
}
