// The plain <iframe>, whose address says what it shows.

import { messageOf } from "../stage/errors";
import { recall } from "../stage/memory";
import { defaultMaze } from "../stage/protocol";
import { onPageKeys, pressInPage } from "./keys";
import type { Settings } from "./messages";
import type { Player } from "./player";

export function runPlain(player: Player): void {
  const { stage } = player;
  const fields = (): string => (location.hash || location.search).slice(1).replaceAll("&amp;", "&");
  const settings = (): Settings => Object.fromEntries(new URLSearchParams(fields()));
  const open = (): void => {
    try {
      const link = stage.call("readLink", withMaze(fields()));
      const { state, note } = recall(fields());
      if (state) player.resume(settings(), state, note);
      else player.resume(settings(), link.state, note ?? link.note ?? droppedQuery(), ["speed", "loop", "autoplay"]);
    } catch (error) {
      stage.say(messageOf(error), true);
    }
  };

  let started = false;
  new IntersectionObserver((entries) => {
    const visible = entries.at(-1)?.isIntersecting;
    stage.sleep(!visible);
    if (!visible || started) return;
    started = true;
    stage.start().then(open, () => {}); // the stage says why
  }).observe(document.body);
  player.setAppearance(settings());
  document.title = settings().label || document.title;
  onPageKeys((key) => frameElement && pressInPage(frameElement as HTMLElement, key)); // which another origin hides
  addEventListener("hashchange", () => stage.running && open());
  player.keepAs(fields);
}

/** A frame has a default maze, as the tag has. A link that Share wrote has none, since it may have been cut short. */
function withMaze(fields: string): string {
  return /^v=|(^|&)(maze|file)=/.test(fields) ? fields : `maze=${defaultMaze}&${fields}`;
}

/** A host that redirects embed.html to embed may drop a query on the way. */
function droppedQuery(): string | undefined {
  if (location.hash || location.search || location.pathname.endsWith(".html")) return undefined;
  return "This is the default maze. If the address named another after a ?, the host dropped it: write # in place of the ?.";
}
