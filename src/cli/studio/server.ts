import { once } from "node:events";
import { createServer, type Server } from "node:http";
import sirv from "sirv";

export const LOOPBACK = "127.0.0.1";

/** Serves the files that a folder had at the start, and no others. */
export async function serveFolder(folder: string, port: number): Promise<Server> {
  const serve = sirv(folder, {
    setHeaders(response, path) {
      const hasHash = /\.(js|css)$/.test(path);
      response.setHeader("Cache-Control", hasHash ? "max-age=31536000, immutable" : "no-cache");
      response.setHeader("X-Content-Type-Options", "nosniff");
    },
  });
  const server = createServer((request, response) => {
    if (request.method === "GET" || request.method === "HEAD") serve(request, response);
    else response.writeHead(405, { Allow: "GET, HEAD" }).end();
  });
  await once(server.listen(port, LOOPBACK), "listening");
  return server;
}
