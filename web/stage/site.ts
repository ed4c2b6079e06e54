/**
 * The app's address, from another page of the site. A host that has dropped this page's ".html" would turn
 * index.html into the folder's name with no slash, from where the app cannot find its files.
 */
export function appAddress(): string {
  return location.pathname.endsWith(".html") ? "index.html" : "./";
}
