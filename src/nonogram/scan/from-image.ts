// Joins the stages of a scan. Where the grid's border is in doubt, logic chooses among the likeliest lattices.
import { Budget, type BudgetReason, budgetReason } from "../../core/budget.js";
import { imageTypeOf } from "../../core/input/image-type.js";
import { range } from "../../core/numbers.js";
import { badOption } from "../../core/values.js";
import type { Point } from "../../drawing/scene.js";
import { checkImage, type DecodedImage, type Image } from "../picture/image.js";
import { blurOfClues, blurOfImage } from "./blur.js";
import { pitchAt } from "./clue-cells.js";
import { readClues } from "./clues/read-clues.js";
import { endsTooSoon, type Fault, faultError, hasClues, isCutOff, runsOff, surplusOf } from "./faults.js";
import { type Hues, huesOf } from "./hues.js";
import { type FoundLattice, findLattices, isWithin } from "./lattice/find-lattice.js";
import { readMarks } from "./marks.js";
import { outlineOf } from "./outline.js";
import { proofread } from "./proofread.js";
import type { ScanOptions, Stages } from "./results.js";
import type { Doubt, Proofread, Readings } from "./stages.js";

interface Attempt extends Proofread {
  readonly lattice: FoundLattice;
  readonly readings: Readings;
  readonly reason?: BudgetReason;
}

/** For formats other than JPEG, which has a limit of its own. Nearly every screenshot stays exact. */
const LONGEST_SIDE = 4000;
const BYTES_PER_PIXEL = 6;
const MOST_ATTEMPTS = 4;
/** How far a lattice's score may be below the best one's. */
const SCORES_TRIED = 3;
/** With fewer, misread digits are the likeliest cause of any trouble. */
const FEWEST_PIXELS_A_CELL = 10;
/** The cost of a reading that has one chance in 50. */
const UNLIKELY = 3.9;
/** In cells: at the grid, and all over the image, where less will do if no numbers can be made out. */
const [WIDEST_EDGE, WIDEST_EDGE_ANYWHERE, WIDEST_EDGE_WITHOUT_CLUES] = [0.21, 0.26, 0.19];

export async function stagesOf(picture: Uint8Array | ArrayBuffer | Image, options: ScanOptions = {}): Promise<Stages> {
  const budget = new Budget(options);
  const given = cornersOf(options);
  const image = await imageOf(picture, budget);
  const { reduction = 1 } = image;
  budget.reserve(BYTES_PER_PIXEL * image.width * image.height, "The image");
  const corners = given?.map(([x, y]): Point => [x / reduction, y / reduction]);
  const isFar = ([x, y]: Point): boolean =>
    Math.max(Math.abs(x / image.width - 0.5), Math.abs(y / image.height - 0.5)) > 0.6;
  if (corners?.some(isFar)) {
    const [width, height] = [image.width, image.height].map((side) => Math.round(side * reduction));
    badOption("corners", `within the image, which has ${width} by ${height} pixels`, given?.join());
  }
  const lattices = findLattices(image, budget, corners);
  if (lattices.length === 0) {
    if (blurOfImage(image) > WIDEST_EDGE_ANYWHERE) throw faultError("blurred");
    throw faultError(corners ? "noGridAtCorners" : "noGrid");
  }
  const firstHues = huesOf(image, lattices[0]);
  if (firstHues.ofBoxes >= 2) throw faultError("color");

  const attempt = bestAttempt(image, lattices, budget);
  const { lattice, readings, rows, columns, verdict, doubts, reason } = attempt;
  const hues = lattice === lattices[0] ? firstHues : huesOf(image, lattice);
  const fault = faultOf(image, attempt, hues);
  if (fault) throw faultError(fault);
  const result = {
    rows,
    columns,
    marks: readMarks(image, lattice, attempt),
    corners: outlineOf(lattice, 0, 0, lattice.columns, lattice.rows)
      .flat()
      .map((length) => Math.round(length * reduction)),
    verdict: verdict === "read" && isSuspect(image, attempt, hues) ? "doubtful" : verdict,
    doubts,
    ...(reason && { reason }),
    ...budget.effort,
  };
  return { image, lattice, readings, result };
}

function cornersOf({ corners }: ScanOptions): Point[] | undefined {
  if (corners === undefined) return undefined;
  const numbers = Array.isArray(corners) ? corners.flat() : [];
  if (numbers.length !== 8 || !numbers.every(Number.isFinite)) {
    badOption("corners", "eight numbers, the x and y of each corner", corners);
  }
  const points = range(0, 4).map((corner): Point => [numbers[2 * corner], numbers[2 * corner + 1]]);
  const isClockwise = new Set(points.map(String)).size === 4 && points.every((point) => isWithin(point, points));
  return isClockwise ? points : badOption("corners", "four corners in clockwise order", numbers.join());
}

async function imageOf(picture: Uint8Array | ArrayBuffer | Image, budget: Budget): Promise<DecodedImage> {
  if (!(picture instanceof Uint8Array || picture instanceof ArrayBuffer)) {
    checkImage(picture);
    return picture;
  }
  const { checkImageStart, decodeImage } = await import("../picture/decode.js");
  const bytes = new Uint8Array(picture);
  checkImageStart(bytes);
  return decodeImage(bytes, budget, ["JPEG", "SVG"].includes(imageTypeOf(bytes) ?? "") ? undefined : LONGEST_SIDE);
}

function bestAttempt(image: Image, lattices: readonly FoundLattice[], budget: Budget): Attempt {
  const first = attemptAt(image, lattices[0], budget);
  if (first.reason || isNearlyRead(first)) return first;
  if (blurOfClues(image, first.lattice) > WIDEST_EDGE || runsOff(image, first.lattice)) return first;
  const rivals = lattices.slice(1, MOST_ATTEMPTS).filter(({ score }) => score > first.lattice.score - SCORES_TRIED);
  try {
    for (const lattice of rivals) {
      const attempt = attemptAt(image, lattice, budget);
      if (!isNearlyRead(attempt)) continue;
      // Logic has already chosen the border; if it had to change clues too, it may have made up for a wrong one.
      return attempt.doubts.length > 0 || lacksEmptyLine(attempt, first)
        ? { ...attempt, verdict: "doubtful" }
        : attempt;
    }
    return first;
  } catch (error) {
    return { ...first, reason: budgetReason(error) };
  }
}

/** Logic is blind to an empty line at the border, so it is no judge of a rival that leaves one out. */
function lacksEmptyLine(rival: Attempt, first: Attempt): boolean {
  return (["rows", "columns"] as const).some(
    (side) => rival[side].length < first[side].length && [0, -1].some((end) => first[side].at(end)?.length === 0),
  );
}

function attemptAt(image: Image, lattice: FoundLattice, budget: Budget): Attempt {
  return attemptWith(readClues(image, lattice, budget), lattice, budget);
}

function attemptWith(readings: Readings, lattice: FoundLattice, budget: Budget): Attempt {
  try {
    const proof = proofread(readings, budget);
    const inner = proof.verdict !== "none" && hasClues(readings) && lattice.trimmedFor(proof);
    if (!inner) return { lattice, readings, ...proof };
    const [left, top] = inner.start;
    const rows = readings.rows.slice(top, top + inner.lattice.rows);
    const columns = readings.columns.slice(left, left + inner.lattice.columns);
    return attemptWith({ rows, columns }, inner.lattice, budget);
  } catch (error) {
    const [rows, columns] = [readings.rows, readings.columns].map((lines) => lines.map(([{ clue }]) => clue));
    return { lattice, readings, rows, columns, verdict: "doubtful", doubts: [], reason: budgetReason(error) };
  }
}

function changesIn({ doubts }: Attempt): number {
  return doubts.filter(({ seen, clue }) => String(seen) !== String(clue)).length;
}

/** The lines in which logic went against what the image plainly shows. */
function overruledIn({ doubts, readings }: Attempt): Doubt[] {
  return doubts.filter(({ line, clue }) =>
    readings[`${line.kind}s`][line.index].every((own) => own.cost > UNLIKELY || String(own.clue) !== String(clue)),
  );
}

function isNearlyRead(attempt: Attempt): boolean {
  const { verdict, rows, columns, reason } = attempt;
  if (!hasClues(attempt.readings)) return false;
  if (verdict !== "doubtful") return verdict === "read";
  return !reason && changesIn(attempt) <= 0.1 * (rows.length + columns.length);
}

function faultOf(image: Image, attempt: Attempt, hues: Hues): Fault | undefined {
  const { lattice, readings, verdict, reason } = attempt;
  const [changes, surplus] = [changesIn(attempt), surplusOf(readings)];
  const isSound = verdict === "read" && hasClues(readings);
  if (!isSound && !reason && blurOfClues(image, lattice) > WIDEST_EDGE) return "blurred";
  if (!hasClues(readings) && blurOfImage(image) > WIDEST_EDGE_WITHOUT_CLUES) return "blurred";
  if (runsOff(image, lattice)) return "cutOff";
  if (reason || isSound) return undefined;
  // Read as black, a colour puzzle's clues add up but seldom have a solution. An app's coloured numbers do have one.
  const isUnsolved = verdict === "none" || changes > 0;
  if (hues.ofBoxes > 0 || (isUnsolved && hues.ofNumbers > 0 && surplus === 0)) return "color";
  const isShort = endsTooSoon(image, lattice, readings);
  const isSlip = Math.min(changes, Math.abs(surplus)) < 3 && overruledIn(attempt).length < 2 && !isShort;
  if (isNearlyRead(attempt) && isSlip) return undefined;
  if ((hues.ofNumbers >= 2 || hues.areMixed) && !isNearlyRead(attempt)) return "color";
  if (pitchAt(lattice, 0, 0) < FEWEST_PIXELS_A_CELL) return isNearlyRead(attempt) ? undefined : "blurred";
  if (isShort || isCutOff(image, lattice, readings)) return "cutOff";
  if (!isNearlyRead(attempt) && blurOfImage(image) > WIDEST_EDGE_ANYWHERE) return "blurred";
  return hasClues(readings) ? undefined : "noClues";
}

/** True if the clues may have a solution though a part is cut off, or though the puzzle has colours. */
function isSuspect(image: Image, attempt: Attempt, { ofBoxes, ofNumbers, areMixed }: Hues): boolean {
  if (ofNumbers >= 2 || ((ofBoxes > 0 || areMixed) && changesIn(attempt) > 0)) return true;
  const hasOtherCount = overruledIn(attempt).some(({ seen, clue }) => seen.length !== clue.length);
  return hasOtherCount && isCutOff(image, attempt.lattice, attempt.readings);
}
