import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer, type Server } from "node:http";
import { extname, join } from "node:path";

export const LOOPBACK = "127.0.0.1";

const TYPES: Readonly<Record<string, string>> = {
  ".html": "text/html; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".txt": "text/plain; charset=utf-8",
  ".svg": "image/svg+xml",
};

/** Serves the files of a folder, as they were at the start. A request's path is only ever a key, never a file name. */
export async function serveFolder(folder: string, port: number): Promise<Server> {
  const files = new Map(readdirSync(folder).map((name) => [`/${name}`, readFileSync(join(folder, name))]));
  const server = createServer(({ method, url = "" }, response) => {
    const path = url.replace(/\?.*/s, "").replace(/^\/$/, "/index.html");
    const content = files.get(path);
    if (method !== "GET" && method !== "HEAD") return void response.writeHead(405, { Allow: "GET, HEAD" }).end();
    if (!content) return void response.writeHead(404, { "Content-Type": TYPES[".txt"] }).end("Not found.\n");
    const hasHash = /\.(js|css)$/.test(path);
    response.writeHead(200, {
      "Content-Type": TYPES[extname(path)],
      "Content-Length": content.length,
      "Cache-Control": hasHash ? "max-age=31536000, immutable" : "no-cache",
      "X-Content-Type-Options": "nosniff",
    });
    response.end(content);
  });
  await once(server.listen(port, LOOPBACK), "listening");
  return server;
}
