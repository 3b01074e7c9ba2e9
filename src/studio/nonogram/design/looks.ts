// The worker loads this when a picture first wants it.
export { puzzlesFromImage } from "../../../nonogram/internal.js";
