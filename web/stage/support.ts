/** Returns what to tell a viewer whose browser is too old, or "". The scripts are built to get this far in one. */
export function tooOld(): string {
  // Chrome was last with color-mix, Firefox with :has, and Safari with streams that unpack.
  const recent =
    CSS.supports("color: color-mix(in srgb, red, red)") &&
    CSS.supports("selector(:has(a))") &&
    "DecompressionStream" in window;
  return recent ? "" : "this browser is too old. It needs Chrome or Edge 111, Firefox 121, Safari 16.4, or later";
}
