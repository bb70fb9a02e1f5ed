import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

const SUB_PATH = "/some/oraksil/";
const TYPES: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

export const SITE = process.env.ORAKSIL_SITE ?? "dist";

export interface Host {
  address: string;
  /** The folder being served. Changing it publishes another release. */
  folder: string;
  /** Says which paths get an error in place of their file. */
  refuses(path: string): boolean;
  close(): void;
}

/** Serves a folder as GitHub Pages would: under a sub-path, gzipped, and cacheable for ten minutes. */
export async function serve(folder: string): Promise<Host> {
  const gzipped = new Map<string, Buffer>();
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "", "http://localhost");
    const file = join(host.folder, pathname.slice(SUB_PATH.length) || "index.html");
    try {
      if (!pathname.startsWith(SUB_PATH) || host.refuses(pathname)) throw new Error("not served");
      const body = gzipped.get(file) ?? gzipSync(await readFile(file));
      gzipped.set(file, body);
      const headers = { "content-encoding": "gzip", "cache-control": "max-age=600" };
      response.writeHead(200, { ...headers, "content-type": TYPES[extname(file)] ?? "text/plain" }).end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}`;
  const host: Host = { address, folder, refuses: () => false, close: () => server.close().closeAllConnections() };
  return host;
}
