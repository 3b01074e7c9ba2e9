// What the command and the studio use beside index.ts. None of it is promised to users.

export { cellName } from "../languages/en/grammar.js";
export { TECHNIQUE_NAMES } from "../languages/en/hints.js";
export { DEGREES } from "../languages/in-words.js";
export { ANSWER_LAYOUTS, readAnswer } from "./answers/answer.js";
export { readMarks } from "./answers/player-marks.js";
export { bookOf } from "./book/book.js";
export { type Chapter, chaptersOf } from "./book/contents.js";
export { type Flaw, flawsOf } from "./book/flaws.js";
export { checkedBookOptions, LONGEST_TEXTS } from "./book/options.js";
export { cluesOf } from "./clues.js";
export { BLACK_RGB, NEW_SYMBOLS, paletteOf, symbolsOf, WHITE_RGB } from "./colors.js";
export { asFile, plainestWriterFor, writePuzzle } from "./convert.js";
export { generateWatched } from "./create/generate.js";
export { LINES_PER_BOLD_LINE } from "./draw/cells.js";
export type { Tile } from "./draw/contact-scenes.js";
export { checkSheet, sheetOf, thumbnailFor } from "./draw/contact-sheet.js";
export { pngOf, sheetPdf, sheetSvg } from "./draw/draw.js";
export { conclusionOf } from "./draw/explanation.js";
export { likeliestFirst } from "./explain/likeliest-first.js";
export { cellsOfLine, replay } from "./explain/replay.js";
export { FORMATS, WRITERS } from "./formats/detect/table.js";
export { readClue, totalOf, type WordReader } from "./formats/parts/clue-line.js";
export { asLines, cannotHold, type PictureWriter, type Writer } from "./formats/parts/writer.js";
export { isPatternId } from "./formats/pattern.js";
export { PBM } from "./formats/pbm.js";
export { isPuzzlink } from "./formats/puzzlink.js";
export { NUMBERED } from "./formats/tournament.js";
export { TOURNAMENT_SOLUTION } from "./formats/tournament-solution.js";
export { type OneList, oneListIn } from "./formats/typed/one-list.js";
export { readTypedClue } from "./formats/typed/spellings.js";
export { GRADES } from "./grades.js";
export { checkMakeOptions } from "./picture/check-options.js";
export { checkImageStart, decodeImage } from "./picture/decode.js";
export { puzzlesFromImage } from "./picture/from-image.js";
export { asPixelArt } from "./picture/pixel-art.js";
export { type Repeat, Repeats } from "./picture/repeats.js";
export { shrunk } from "./picture/resample.js";
export { STYLES } from "./picture/styles.js";
export { titleFromFileName } from "./picture/title.js";
export { toMarks, withGivens } from "./play.js";
export { type CellPainter, printGrid } from "./print.js";
export {
  BACKGROUND,
  BLACK,
  blockLength,
  blockSymbol,
  blockText,
  clueSymbols,
  clueText,
  lineName,
  MAX_SIDE,
  makeBlock,
  OPEN,
} from "./puzzle.js";
export { clueOutline } from "./scan/outline.js";
export { proofread } from "./scan/proofread.js";
export { scanStages } from "./scan/scan.js";
export type { Lattice, Proofread, Reading, Readings } from "./scan/stages.js";
export { packedLength } from "./solve/obstacles.js";
export { type Pictured, pictureOf } from "./solve/picture.js";
export { checkCanonical, solveCanonical } from "./solve/verbs.js";
export { toPuzzle } from "./validate.js";
