// offline.html, into which export.HTML puts a run and the program that plays it.
import { unpack } from "../stage/download";
import { checksum, recall } from "../stage/memory";
import type { State } from "../stage/protocol";
import { Player } from "./player";

interface Contents {
  title: string;
  state: State;
  /** Gzipped, in base64. */
  wasm: string;
}

const { title, state, wasm }: Contents = JSON.parse(document.getElementById("contents")?.textContent ?? "");
document.title = title;

/** A fetch of a data: address would be shorter, but a host's policy may forbid that. */
function program(): Promise<ArrayBuffer> {
  const text = atob(wasm);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = text.charCodeAt(i);
  return unpack(bytes.buffer);
}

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
player.stage.start(program).then(open, () => {}); // the stage says why
