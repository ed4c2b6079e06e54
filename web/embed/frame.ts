// embed.html: a figure in a frame of its own, since Ebiten takes over its document.
import { runHosted } from "./hosted";
import { hostedName } from "./messages";
import { runPlain } from "./plain";
import { Player } from "./player";

const hosted = window.name === hostedName;
(hosted ? runHosted : runPlain)(new Player({ hosted }));
