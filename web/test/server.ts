import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";

export const siteFolder = join(import.meta.dirname, "../../dist/web");

const subPath = "/course/notes/";
const types: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".jpg": "image/jpeg",
  ".svg": "image/svg+xml",
};

export interface Server {
  /** Ends in a slash. */
  url: string;
  /** The paths asked for so far. */
  requests: string[];
  /** Served by name, before the folder's files. */
  pages: Map<string, string | Buffer>;
  /** Sent with every file. */
  headers: Record<string, string>;
  /** Redirects NAME.html to NAME, and drops the query, as `npx serve` does. */
  cleanUrls: boolean;
  close(): Promise<void>;
}

/** The plainest of static hosts, on a free loopback port: a sub-path, no CORS, not even a type for WASM. */
export async function serve(folder?: string): Promise<Server> {
  const server = createServer(async (request, response) => {
    const path = new URL(request.url ?? "", "http://127.0.0.1").pathname;
    host.requests.push(path);
    if (host.cleanUrls && path.endsWith(".html")) {
      response.writeHead(301, { Location: path.replace(/(\/index)?\.html$/, "") }).end();
      return;
    }
    let name = path.slice(subPath.length).replace(/(?<=^|\/)$/, "index.html");
    if (host.cleanUrls && !extname(name)) name += ".html";
    const body = host.pages.get(name) ?? (folder && (await readFile(join(folder, name)).catch(() => undefined)));
    const type = types[extname(name)] ?? "application/octet-stream";
    if (body === undefined || !path.startsWith(subPath)) response.writeHead(404).end();
    else response.writeHead(200, { ...host.headers, "Content-Type": type }).end(body);
  });
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  const host: Server = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${subPath}`,
    requests: [],
    pages: new Map(),
    headers: {},
    cleanUrls: false,
    close: () => new Promise((closed) => server.close(() => closed()).closeAllConnections()),
  };
  return host;
}
