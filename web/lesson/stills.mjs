// Gives each figure of a lesson a still, drawn from the figure's own attributes.
import { join } from "node:path";
import { drawStill } from "../stills.mjs";

/**
 * Returns the page with a picture in each tag, and draws those into the site's folder stills/. No two lessons may share a figure's id.
 * @param {string} page
 * @param {string} outdir
 */
export function withStills(page, outdir) {
  return page.replaceAll(/<lampless-maze ([^>]*)>/g, (tag, text) => {
    /** @type {Record<string, string>} */
    const attributes = Object.fromEntries([...text.matchAll(/(\w+)="([^"]*)"/g)].map((match) => match.slice(1)));
    const { id, maze = "", src, solver = "", step = "0", layers = "thinking", camera, sense, label } = attributes;
    const flags = {
      solver,
      layers,
      ...(camera && { camera }),
      ...(sense && { sense }),
      ...(step !== "end" && { step }),
      width: 720,
      height: 440,
    };
    for (const theme of ["dark", "light"]) {
      const file = join(outdir, `stills/${id}-${theme}.png`);
      drawStill(file, src ? join(import.meta.dirname, src) : maze, { ...flags, theme, scale: 1.5 });
    }
    const dark = `<source media="screen and (prefers-color-scheme: dark)" srcset="stills/${id}-dark.png">`;
    return `${tag}<picture>${dark}<img src="stills/${id}-light.png" alt="${label}" loading="lazy"></picture>`;
  });
}
