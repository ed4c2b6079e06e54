// The plain <iframe>, whose address says what it shows.

import { beforeLeaving, recall, remember } from "../stage/memory";
import { messageOf } from "../stage/stage";
import type { Settings } from "./messages";
import type { Player } from "./player";

export function runPlain(player: Player): void {
  const { stage } = player;
  const fields = (): string => (location.hash || location.search).slice(1).replaceAll("&amp;", "&");
  const settings = (): Settings => Object.fromEntries(new URLSearchParams(fields()));
  const open = (): void => {
    try {
      const link = stage.call("readLink", fields());
      const { state, note } = recall(fields());
      if (state) player.resume(settings(), state, note);
      else player.resume(settings(), link.state, note ?? link.note, ["speed", "loop", "autoplay"]);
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
  addEventListener("hashchange", () => stage.running && open());
  beforeLeaving(() => stage.running && stage.status?.maze && remember(fields(), { state: stage.call("state") }));
}
