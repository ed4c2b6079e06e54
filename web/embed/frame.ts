// embed.html: a figure in a frame of its own, since Ebiten takes over its document.
import { runHosted } from "./hosted";
import { hostedQuery } from "./messages";
import { runPlain } from "./plain";
import { Player } from "./player";

(location.search === hostedQuery ? runHosted : runPlain)(new Player());
