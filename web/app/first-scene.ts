import type { Stage } from "../stage/stage";
import "./first-scene.css";

/**
 * Moves index.html's still onto the stage, where it stays until the live picture has drawn the same.
 * A link leads elsewhere, so it gets none.
 */
export function holdFirstScene(stage: Stage): void {
  const still = document.querySelector(".first-scene");
  if (location.hash.length > 1) still?.remove();
  if (!still?.isConnected) return;
  stage.element.append(still);
  const stop = stage.subscribe(({ maze, busy }) => {
    if (!maze || busy) return;
    stop();
    requestAnimationFrame(() => still.classList.add("gone"));
    setTimeout(() => still.remove(), 1000);
  });
}
