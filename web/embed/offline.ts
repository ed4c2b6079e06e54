// offline.html, into which export.HTML puts a run and the program that plays it.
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

async function unpack(): Promise<ArrayBuffer> {
  const gzipped = await fetch(`data:;base64,${wasm}`);
  return new Response(gzipped.body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

const player = new Player();
const settings = {
  theme: state.light ? "light" : "dark",
  controls: `play step scrubber speed caption counts camera solver layers queue inspect ${state.mode ? "mode" : ""}`,
  autoplay: "",
};
player.setAppearance(settings);
player.stage.start(unpack).then(
  () => player.resume(settings, state, undefined, state.step === 0 ? ["autoplay"] : []),
  () => {}, // the stage says why
);
