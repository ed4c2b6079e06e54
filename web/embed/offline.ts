// offline.html, into which export.HTML puts a run and the program that plays it.
import { checksum, recall } from "../stage/memory";
import type { State } from "../stage/protocol";
import { pageContents, pageProgram } from "./inline";
import { Player } from "./player";

interface Contents {
  title: string;
  state: State;
}

const { title, state } = pageContents<Contents>();
document.title = title;

const player = new Player();
const settings = {
  theme: state.light ? "light" : "dark",
  controls: `play step scrubber speed caption counts camera log solver layers queue inspect ${state.mode ? "mode" : ""} ${state.recordings ? "code" : ""}`,
  autoplay: "",
};
// A file that is exported again under the same name starts afresh.
const key = `${location.pathname} ${checksum(new TextEncoder().encode(JSON.stringify(state)))}`;

function open(): void {
  const kept = recall(key);
  player.resume(settings, kept.state ?? state, kept.note, !kept.state && state.step === 0 ? ["autoplay"] : []);
}

player.setAppearance(settings);
player.keepAs(() => key);
player.stage.start(pageProgram).then(open, () => {}); // the stage says why
