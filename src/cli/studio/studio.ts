import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { PuzzleError } from "../../core/errors.js";
import { describeFault, faultOf } from "../faults.js";
import { USUAL_PORT } from "../options.js";
import { writeError, writeOutput } from "../output/standard-streams.js";
import { fragmentFor } from "./fragment.js";
import { LOOPBACK, type Shortcut, serveFolder, shortcutTo } from "./server.js";

const FOLDER = join(__dirname, "studio");
/** Windows opens no address of more than about 2,000 characters. */
const LONGEST_DIRECT_FRAGMENT = 1900;

/** Returns once the studio is being served, which goes on until the process is ended. */
export async function runStudio(
  file: string | undefined,
  { port, open }: { port?: number; open: boolean },
): Promise<void> {
  const fragment = file === undefined ? "" : await fragmentFor(file);
  const shortcut = fragment.length > LONGEST_DIRECT_FRAGMENT ? shortcutTo(fragment) : undefined;
  const server = await listen(port, shortcut);
  const address = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/${shortcut?.path ?? fragment}`;
  await writeOutput(`${address}\n`);
  writeError("The studio runs until you press Ctrl-C.\n");
  if (open) await openBrowser(address);
}

async function listen(port: number | undefined, shortcut?: Shortcut): Promise<Server> {
  try {
    return await serveFolder(FOLDER, port ?? USUAL_PORT, shortcut);
  } catch (error) {
    const { syscall, code } = error as NodeJS.ErrnoException;
    if (syscall !== "listen") throw error;
    if (port === undefined && code === "EADDRINUSE") {
      writeError(
        `Port ${USUAL_PORT} is taken, so the studio uses another. Work saved under one port does not show under another.\n`,
      );
      return serveFolder(FOLDER, 0, shortcut);
    }
    throw new PuzzleError(
      "io",
      `Port ${port ?? USUAL_PORT} cannot be used. ${faultOf(error).message} --port 0 picks a free one.`,
    );
  }
}

async function openBrowser(address: string): Promise<void> {
  const apologize = (): void =>
    writeError(
      `${describeFault({ code: "io", message: "No browser could be started. Open the address yourself." })}\n`,
    );
  try {
    const { default: open } = await import("open");
    (await open(address)).once("error", apologize).once("exit", (code) => code && apologize());
  } catch {
    apologize();
  }
}
