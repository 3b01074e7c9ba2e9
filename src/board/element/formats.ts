// Becomes `board-formats.js`, which a board loads for a `src` that is not plain JSON.
export { parse } from "../../nonogram/index.js";
