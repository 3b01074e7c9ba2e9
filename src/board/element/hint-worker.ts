// Runs in a worker. The build puts it into the board's file as text.
import { hint, PuzzleError } from "../../nonogram/index.js";

addEventListener("message", ({ data: { puzzle, marks } }) => {
  try {
    postMessage({ hint: hint(puzzle, marks) });
  } catch (error) {
    postMessage({ code: error instanceof PuzzleError ? error.code : "internal", message: (error as Error).message });
  }
});
