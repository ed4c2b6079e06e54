import { Store } from "./store";

/** Where the app keeps the viewer's choice. */
export const themeKey = "lampless.theme";

/** Themes a page that has no stage, as the app would be. */
export function followTheme(): void {
  const [chosen, prefersLight] = [
    new Store(() => localStorage).get(themeKey),
    matchMedia("(prefers-color-scheme: light)"),
  ];
  const apply = (): void => {
    const light = chosen === "light" || (chosen !== "dark" && prefersLight.matches);
    document.documentElement.dataset.theme = light ? "light" : "dark";
  };
  prefersLight.addEventListener("change", apply);
  apply();
}
