import { shareContexts } from "./contexts";

/** How near a figure is to the reader's attention. */
export class Presence {
  near = false;
  visible = false;
  /** When it was last pressed or driven by a script, or 0 if it has left the view since. */
  usedAt = 0;

  use(): void {
    this.usedAt = Date.now();
    shareContexts();
  }

  /** Follows an element until the signal, and calls back as it comes into view or leaves. */
  follow(element: Element, signal: AbortSignal, changed: () => void): void {
    const observe = (rootMargin: string, take: (within: boolean) => void): void => {
      const observer = new IntersectionObserver(
        (entries) => {
          take(entries.pop()?.isIntersecting ?? false);
          shareContexts();
        },
        { rootMargin },
      );
      observer.observe(element);
      signal.addEventListener("abort", () => {
        observer.disconnect();
        take(false);
      });
    };
    observe("50%", (within) => {
      this.near = within;
    });
    observe("0px", (within) => {
      this.visible = within;
      if (!within) this.usedAt = 0;
      changed();
    });
  }
}
