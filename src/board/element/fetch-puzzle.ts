import { type Puzzle, PuzzleError } from "../../nonogram/index.js";
import { toPuzzle } from "../../nonogram/internal.js";

/** The first puzzle of a file. An error's message begins with the address. */
export async function fetchPuzzle(address: string, signal: AbortSignal): Promise<Puzzle> {
  try {
    const response = await fetch(address, { signal });
    if (!response.ok) throw new PuzzleError("io", `The server answered ${response.status}.`);
    const bytes = new Uint8Array(await response.arrayBuffer());
    if (
      response.headers.get("content-type")?.includes("text/html") &&
      /^\s*<(!doctype html|html)/i.test(textOf(bytes))
    ) {
      throw new PuzzleError("unknown-format", "The server sent a web page, not a puzzle. Check the address.");
    }
    return await puzzleIn(bytes);
  } catch (error) {
    const { name, code, message, line, column, path } = error as PuzzleError;
    const place = [address, line && `line ${line}`, column && `column ${column}`].filter(Boolean).join(", ");
    throw new PuzzleError(name === "PuzzleError" ? code : "io", `${place}: ${message}`, { line, column, path });
  }
}

async function puzzleIn(bytes: Uint8Array): Promise<Puzzle> {
  try {
    return toPuzzle([JSON.parse(textOf(bytes))].flat()[0]);
  } catch (error) {
    // The readers of other formats are larger than the board. With an address that is worked out, bundlers leave them out.
    const readers = import.meta.url.replace(/[^/]*$/, "board-formats.js");
    const { parse }: typeof import("./formats.js") = await import(
      /* @vite-ignore */ /* webpackIgnore: true */ readers
    ).catch(() => {
      if (error instanceof PuzzleError) throw error;
      const advice =
        "For another format, serve board-formats.js beside the board's script, or set puzzle to what parse gives.";
      throw new PuzzleError("syntax", `It is not JSON (${(error as Error).message}). ${advice}`);
    });
    return toPuzzle(parse(bytes)[0]);
  }
}

function textOf(bytes: Uint8Array): string {
  return new TextDecoder().decode(bytes);
}
