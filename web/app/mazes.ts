import { type Command, defaultMaze } from "../stage/protocol";
import type { Stage } from "../stage/stage";

export interface Sample {
  name: string;
  id: string;
  /** Moves a second, at which its run is worth watching. */
  speed: number;
}

export const largeTower: Sample = { name: "16×16 tower", id: "tower:16x16x3:7", speed: 32 };

export const samples: Sample[] = [
  { name: "Small tower", id: defaultMaze, speed: 8 },
  largeTower,
  { name: "Tunnels", id: "tunnels:32x32x16:1", speed: 16 },
  { name: "Caves", id: "caves:32x32x16:1", speed: 16 },
  { name: "Micromouse", id: "mouse:16x16:3", speed: 8 },
  { name: "32×32 mouse", id: "mouse:32x32:1", speed: 16 },
  { name: "With traps", id: "tunnels:24x24x12:5:traps", speed: 16 },
  { name: "Huge caves", id: "caves:128x128x64:1", speed: 256 },
];

/** Sends a command that brings a maze or a run, and plays that once it has come, if the viewer is watching. */
export function openMaze(stage: Stage, command: Command, data?: Uint8Array): void {
  if (stage.send(command, data)) return;
  if (!stage.running || stage.call("status").mode === "watch") stage.send({ do: "play", on: true });
}

export function openSample(stage: Stage, { id, speed }: Sample): void {
  stage.send({ do: "speed", n: speed });
  openMaze(stage, { do: "open", text: id });
}
