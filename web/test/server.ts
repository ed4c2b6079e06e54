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
  ".svg": "image/svg+xml",
};

export interface Server {
  /** Ends in a slash. */
  url: string;
  /** The paths asked for so far. */
  requests: string[];
  /** Served by name, before the folder's files. */
  pages: Map<string, string | Buffer>;
  close(): Promise<void>;
}

/** The plainest of static hosts, on a free loopback port: a sub-path, no CORS, not even a type for WASM. */
export async function serve(folder?: string): Promise<Server> {
  const requests: string[] = [];
  const pages = new Map<string, string | Buffer>();
  const server = createServer(async (request, response) => {
    const path = new URL(request.url ?? "", "http://127.0.0.1").pathname;
    requests.push(path);
    const name = path.slice(subPath.length) || "index.html";
    const body = pages.get(name) ?? (folder && (await readFile(join(folder, name)).catch(() => undefined)));
    if (body === undefined || !path.startsWith(subPath)) response.writeHead(404).end();
    else response.writeHead(200, { "Content-Type": types[extname(name)] ?? "application/octet-stream" }).end(body);
  });
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${subPath}`,
    requests,
    pages,
    close: () => new Promise((closed) => server.close(() => closed()).closeAllConnections()),
  };
}
