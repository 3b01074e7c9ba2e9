// What the command and the studio use beside index.ts. None of it is promised to users.

export type { Claim } from "./answer.js";
export { ANSWER_LAYOUTS, readAnswer } from "./answer-formats.js";
export { type Overlay, overlayOf, sceneOf } from "./draw.js";
export { FORMATS } from "./formats.js";
export { CELL, movesPath } from "./path-shape.js";
export { groupsByRow, letters, printBoard, printLock, stepLabels } from "./print.js";
export { cellName, DIAMOND, EMPTY, toPuzzle } from "./puzzle.js";
export { legalMoves, nextLine } from "./turn.js";
