// The plain <iframe>, whose address says what it shows.
import { messageOf } from "../stage/stage";
import { recall, remember } from "./memory";
import type { Settings } from "./messages";
import type { Player } from "./player";
import { textFile } from "./source";

export function runPlain(player: Player): void {
  const { stage } = player;
  const fields = (): string => (location.hash || location.search).slice(1).replaceAll("&amp;", "&");
  const settings = (): Settings => Object.fromEntries(new URLSearchParams(fields()));
  const open = (): void => {
    try {
      const { state, note } = stage.call("readLink", fields());
      const file = state.file ? { ...textFile(state.file), name: state.maze } : undefined;
      player.open(settings(), file, recall(fields()));
      if (note) stage.say(note);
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
  player.dress(settings());
  addEventListener("hashchange", () => stage.running && open());
  addEventListener(
    "pagehide",
    () => stage.running && stage.status?.maze && remember(fields(), player.place(stage.status)),
  );
}
