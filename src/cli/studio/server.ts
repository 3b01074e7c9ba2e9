import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer, type Server } from "node:http";
import sirv from "sirv";

export const LOOPBACK = "127.0.0.1";

/** A page that leads on to a long address. Its own path cannot be guessed, since the address holds the user's file. */
export interface Shortcut {
  readonly path: string;
  readonly page: string;
}

export function shortcutTo(fragment: string): Shortcut {
  const target = `/${fragment.replaceAll("&", "&amp;")}`;
  const page = `<!doctype html><title>Gridwright</title><meta http-equiv="refresh" content="0; url=${target}">`;
  return { path: `open/${randomUUID()}`, page };
}

/** Serves the files that a folder had at the start, and no others. */
export async function serveFolder(folder: string, port: number, shortcut?: Shortcut): Promise<Server> {
  const serve = sirv(folder, {
    setHeaders(response, path) {
      const hasHash = /\.(js|css)$/.test(path) && path !== "/service-worker.js";
      response.setHeader("Cache-Control", hasHash ? "max-age=31536000, immutable" : "no-cache");
      response.setHeader("X-Content-Type-Options", "nosniff");
    },
  });
  const server = createServer((request, response) => {
    if (request.method !== "GET" && request.method !== "HEAD") response.writeHead(405, { Allow: "GET, HEAD" }).end();
    else if (shortcut && request.url === `/${shortcut.path}`)
      response.writeHead(200, { "Content-Type": "text/html", "Cache-Control": "no-store" }).end(shortcut.page);
    else serve(request, response);
  });
  await once(server.listen(port, LOOPBACK), "listening");
  return server;
}
