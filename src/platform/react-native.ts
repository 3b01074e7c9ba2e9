// Stands in for whatever React Native cannot run. Its bundler takes in even the code that is loaded on demand, and its
// compiler then refuses the whole app. `imports` in package.json leads here.
import { PuzzleError } from "../core/errors.js";

throw new PuzzleError("unsupported", "PDFs, image files and workers need Node or a browser, not React Native.");
