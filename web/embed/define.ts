// lampless.js: the tag <lampless-maze>.
import { MazeElement } from "./element";

// A page may well include the script once for each figure.
if (!customElements.get("lampless-maze")) customElements.define("lampless-maze", MazeElement);
