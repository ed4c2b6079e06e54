// offline.html, into which export.HTML puts a run and the program that plays it.
import type { Snapshot } from "../share/calls";
import { Player } from "./player";

interface Contents {
  title: string;
  snapshot: Snapshot;
  /** Gzipped, in base64. */
  wasm: string;
}

const { title, snapshot, wasm }: Contents = JSON.parse(document.getElementById("contents")?.textContent ?? "");
document.title = title;

async function unpack(): Promise<ArrayBuffer> {
  const gzipped = await fetch(`data:;base64,${wasm}`);
  return new Response(gzipped.body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

const player = new Player();
const controls = "play step scrubber speed caption counts camera solver layers queue inspect";
player.dress({ theme: snapshot.light ? "light" : "dark", controls });
player.stage.start(unpack).then(
  () => {
    player.stage.call("resume", snapshot);
    if (snapshot.state.step === 0) player.set("autoplay", "");
  },
  () => {}, // the stage says why
);
