// What the command and the studio use beside index.ts. None of it is promised to users.

export { type Claim, toClaim } from "./answer.js";
export { resultOf, rulesOf, type Share, searchShare } from "./assemble/assemble.js";
export { symbolFor } from "./assembly.js";
export { pieceColor } from "./colors.js";
export { rewriteXmpuzzle } from "./convert.js";
export { generateWatched } from "./create/generate.js";
export { pagesOf, type Sheet, sceneOf, sheetOf } from "./draw/draw.js";
export {
  boxCellsOf,
  checkDrawable,
  describeMove,
  describeResult,
  type Frame,
  framesOf,
  type Story,
  VERDICT_WORDS,
} from "./draw/frames.js";
export { flawsOf, instructionsOf } from "./draw/instructions.js";
export { arrowShapes, HOOK_COLOR, Picture } from "./draw/picture.js";
export { printFrame } from "./draw/print.js";
export { FLAT, ISOMETRIC, surfacesOf } from "./draw/surfaces.js";
export { zipped } from "./formats/3mf.js";
export { ANSWER_LAYOUTS, readAnswer } from "./formats/answer.js";
export { formatGrid } from "./formats/grid.js";
export {
  EVERY_PROBLEM_FORMATS,
  parseSubjects,
  SET_FORMATS,
  SOLVED_FORMATS,
  SUBJECT_FORMATS,
  type Subject,
  toSubject,
} from "./formats/subjects.js";
export { PROBLEM_FORMATS } from "./formats/table.js";
export { asAssembly, problemNumberOf } from "./formats/xmpuzzle.js";
export type { SolvedProblem } from "./formats/xmpuzzle-stored.js";
export { meshOf } from "./mesh/mesh.js";
export { type Measures, toMeasures } from "./mesh/plate.js";
export { EMPTY, gridOrLayers, isSolid, layersOf, MAX_PIECES, toPuzzle } from "./puzzle.js";
export { Arrangement, type Contact, positionAfter } from "./sliding.js";
export {
  axisOf,
  boxAround,
  byAxis,
  DIRECTIONS,
  directionAlong,
  displacement,
  signOf,
  sum,
  toCell,
  toVector,
  type Vector,
} from "./space.js";
