import { Budget, type SearchOptions } from "../../core/budget.js";
import { choiceOption } from "../../core/values.js";
import { counted } from "../../core/words.js";
import { DrawingBudget, OBJECT_BYTES } from "../../drawing/budget.js";
import { PAPERS } from "../../drawing/papers.js";
import { paragraph } from "../../drawing/paragraph.js";
import { type PdfOptions, toPdf } from "../../drawing/pdf.js";
import { group, type Scene, type Shape } from "../../drawing/scene.js";
import { toSvg } from "../../drawing/svg.js";
import { isSolid, type Puzzle, type PuzzleInput, type SolidOption, toPuzzle } from "../puzzle.js";
import { takeApart } from "../solve/verbs.js";
import { boxAround, type Vector } from "../space.js";
import { checkDrawable, describeResult, type Frame, framesOf, type Story, VERDICT_WORDS } from "./frames.js";
import { instructionsOf } from "./instructions.js";
import { Picture } from "./picture.js";
import { FLAT, ISOMETRIC, type View } from "./surfaces.js";

/** The options of `draw` and `drawPdf`. */
export interface DrawOptions extends SolidOption, SearchOptions {
  /** Show the plan move by move, and what is stuck. True by default. */
  readonly solution?: boolean;
  /** Show each piece alone, and then the steps that put them together. False by default. */
  readonly assembly?: boolean;
}

/** What is to be drawn. */
export interface Sheet {
  readonly puzzle: Puzzle;
  /** Absent if only the puzzle is to be shown. */
  readonly story?: Story;
  readonly isAssembly: boolean;
}

/** How a series of frames is set. */
interface FrameGrid {
  /** By the number of frames abreast: the size of cell below which fewer are set. */
  readonly smallestCells: readonly number[];
  readonly largestCell: number;
  /** True if all frames show the same room, so that what stays still is seen to. */
  readonly sharesWindow?: boolean;
}

const A4 = { width: PAPERS.a4[0], height: PAPERS.a4[1] };
const MARGIN = 30;
const FULL_WIDTH = A4.width - 2 * MARGIN;
const PLAN_GRID: FrameGrid = { smallestCells: [0, 0, 3, 5, 14], largestCell: 26, sharesWindow: true };
/** Never three abreast, which would part the two views of a piece. */
const PIECE_GRID: FrameGrid = { smallestCells: [0, 0, 2, Infinity, 4], largestCell: 14 };
const STEP_GRID: FrameGrid = { smallestCells: [0, 0, 2, 4, 11], largestCell: 16 };
const TALLEST_PICTURE = 560;
const NARROWEST_TEXT = 260;
/** Around each picture, for an arrow that sticks out. */
const PADDING = 18;

/** The steps of the plan as an SVG document, a solid in isometric view. Throws if the budget ends. */
export function draw(input: PuzzleInput, options?: DrawOptions): string {
  const sheet = sheetOf(toPuzzle(input, options), options);
  const budget = new DrawingBudget(options);
  return toSvg(sceneOf(sheet, budget), budget);
}

/** The same as a PDF, on A4 pages. */
export async function drawPdf(input: PuzzleInput, options?: DrawOptions & PdfOptions): Promise<Uint8Array> {
  const sheet = sheetOf(toPuzzle(input, options), options);
  const budget = new DrawingBudget(options);
  return toPdf(pagesOf(sheet, budget), options, budget);
}

export function sheetOf(puzzle: Puzzle, options?: DrawOptions): Sheet {
  const budget = new Budget(options);
  checkDrawable(puzzle);
  const isAssembly = choiceOption("assembly", options?.assembly ?? false, [true, false]);
  if (!choiceOption("solution", options?.solution ?? true, [true, false])) return { puzzle, isAssembly };
  const story = takeApart(puzzle, budget);
  checkDrawable(puzzle, story.moves.length);
  return { puzzle, story, isAssembly };
}

export function sceneOf(sheet: Sheet, budget: DrawingBudget): Scene {
  const { width, bands } = layOut(sheet, budget);
  return stacked(bands, sheet.puzzle, width + 2 * MARGIN);
}

export function pagesOf(sheet: Sheet, budget: DrawingBudget): Scene[] {
  const pages: Band[][] = [];
  let room = -Infinity;
  for (const band of layOut(sheet, budget).bands) {
    if (band.height > room) {
      pages.push([]);
      room = A4.height - 2 * MARGIN;
    }
    pages[pages.length - 1].push(band);
    room -= band.height;
  }
  return pages.map((bands) => {
    const page = stacked(bands, sheet.puzzle, A4.width);
    return { ...page, height: Math.max(page.height, A4.height) };
  });
}

/** A strip across the page, which is never cut. */
interface Band {
  readonly shapes: readonly Shape[];
  readonly height: number;
}

interface Block {
  readonly width: number;
  readonly bands: readonly Band[];
}

function joined(bands: readonly Band[], margin = 0): Band {
  let height = margin;
  const shapes = bands.map((band) => {
    height += band.height;
    return group(band.shapes, [margin, height - band.height]);
  });
  return { shapes, height: height + margin };
}

function stacked(bands: readonly Band[], { title = "Interlock" }: Puzzle, width: number): Scene {
  return { width, title, ...joined(bands, MARGIN) };
}

function layOut({ puzzle, story, isAssembly }: Sheet, budget: DrawingBudget): Block {
  const view = isSolid(puzzle) ? ISOMETRIC : FLAT;
  const title = (width: number): Band => paragraph(puzzle.title ?? "", [0, 0], width, 14);
  if (isAssembly) {
    const bands = instructionsOf(puzzle, story, view === ISOMETRIC, budget).flatMap(({ heading, text, frames }, at) => {
      const [first, ...rows] = rowsOf(
        frames,
        view,
        at === 0 && view === ISOMETRIC ? PIECE_GRID : STEP_GRID,
        budget,
      ).bands;
      return [joined([paragraph(heading, [0, 0], FULL_WIDTH, 12), introduction(text, FULL_WIDTH), first]), ...rows];
    });
    return { width: FULL_WIDTH, bands: [joined([title(FULL_WIDTH), bands[0]]), ...bands.slice(1)] };
  }
  const frames = framesOf(puzzle, story, budget);
  const { width, bands } = rowsOf(frames, view, PLAN_GRID, budget);
  const summary = story
    ? `${VERDICT_WORDS[story.verdict]}. ${describeResult(story)}`
    : `Slide the ${counted(frames[0].figures.length, "piece")} apart.`;
  const legend = view === FLAT ? "" : " The front faces the lower left.";
  return { width, bands: [title(width), introduction(summary + legend, width), ...bands] };
}

function introduction(text: string, width: number): Band {
  const { shapes, height } = paragraph(text, [0, 0], width, 9);
  return { shapes, height: height + PADDING / 2 };
}

/** The frames under their captions, all to one scale. */
function rowsOf(frames: readonly Frame[], view: View, grid: FrameGrid, budget: DrawingBudget): Block {
  const extremes = frames.map((frame) => extremesOf(frame, view, budget));
  const shared = boxAround(extremes.flat());
  const windows = extremes.map((own) => (grid.sharesWindow ? shared : boxAround(own)));
  const cellsAlong = (axis: number, some: typeof windows): number =>
    some.reduce((most, { size }) => Math.max(most, (size[axis] - 1) * view.unit[axis]), 0);
  const [cellsAcross, cellsDown] = [cellsAlong(0, windows), cellsAlong(1, windows)];
  const cellSizeFor = (abreast: number): number =>
    Math.min(grid.largestCell, (FULL_WIDTH / abreast - 2 * PADDING) / cellsAcross, TALLEST_PICTURE / cellsDown);
  const abreast =
    [4, 3, 2].find((count) => count <= frames.length && cellSizeFor(count) >= grid.smallestCells[count]) ?? 1;
  const cellSize = cellSizeFor(abreast);
  const frameWidth = Math.max(cellSize * cellsAcross + 2 * PADDING, FULL_WIDTH / 4);
  const pictureOf = (index: number): Shape[] => {
    const { corner } = windows[index];
    const [left, top] = [0, 1].map((axis) => PADDING - corner[axis] * view.unit[axis] * cellSize);
    // All the hooks of a solid at once, with most of them inside it, would only confuse.
    const frame = view === FLAT ? frames[index] : { ...frames[index], hooks: [] };
    return new Picture(view, cellSize, [left, top]).shapesOf(frame, budget);
  };
  const bands: Band[] = [];
  for (let first = 0; first < frames.length; first += abreast) {
    const row = frames.slice(first, first + abreast);
    const captions = row.map(({ caption }) => paragraph(caption, [0, 0], frameWidth - PADDING / 2, 9));
    const top = Math.max(...captions.map(({ height }) => height));
    bands.push({
      shapes: captions.map(({ shapes }, at) =>
        group([...shapes, group(pictureOf(first + at), [0, top])], [at * frameWidth, 0]),
      ),
      height: top + cellSize * cellsAlong(1, windows.slice(first, first + abreast)) + 2 * PADDING,
    });
  }
  return { width: Math.max(abreast * frameWidth, NARROWEST_TEXT), bands };
}

/** Two opposite corners of what a frame covers, in projected units. */
function extremesOf({ figures, goal = [] }: Frame, { project, tiles }: View, budget: DrawingBudget): Vector[] {
  const projected = (points: readonly Vector[]): Vector[] => {
    budget.borrow(() => budget.charge(points.length * OBJECT_BYTES));
    return points.map((point) => [...project(point), 0]);
  };
  const origins = boxAround([...figures, ...goal].flatMap(({ points }) => projected(points)));
  const cube = boxAround(tiles.flatMap(({ corners }) => projected(corners)));
  const [left, top] = [0, 1].map((axis) => origins.corner[axis] + cube.corner[axis]);
  const [across, down] = [0, 1].map((axis) => origins.size[axis] + cube.size[axis] - 2);
  return [
    [left, top, 0],
    [left + across, top + down, 0],
  ];
}
