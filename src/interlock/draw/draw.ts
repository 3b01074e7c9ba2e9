import { Budget, type SearchOptions } from "../../core/budget.js";
import { choiceOption } from "../../core/values.js";
import { counted } from "../../core/words.js";
import { DrawingBudget, OBJECT_BYTES } from "../../drawing/budget.js";
import { PAPERS } from "../../drawing/papers.js";
import { paragraph } from "../../drawing/paragraph.js";
import { type PdfOptions, toPdf } from "../../drawing/pdf.js";
import { group, type Point, type Scene, type Shape } from "../../drawing/scene.js";
import { toSvg } from "../../drawing/svg.js";
import { isSolid, type Puzzle, type PuzzleInput, type SolidOption, toPuzzle } from "../puzzle.js";
import { takeApart } from "../solve/verbs.js";
import { boxAround, type Vector } from "../space.js";
import { checkDrawable, describeResult, type Frame, framesOf, type Story, VERDICT_WORDS } from "./frames.js";
import { Picture } from "./picture.js";
import { FLAT, ISOMETRIC, type View } from "./surfaces.js";

/** The options of `draw` and `drawPdf`. */
export interface DrawOptions extends SolidOption, SearchOptions {
  /** Show the plan move by move, and what is stuck. True by default. */
  readonly solution?: boolean;
}

const A4 = { width: PAPERS.a4[0], height: PAPERS.a4[1] };
const MARGIN = 30;
const LARGEST_CELL = 26;
/** By the number of frames abreast: the size of cell below which fewer are set. */
const SMALLEST_CELLS = [0, 0, 3, 5, 14];
const TALLEST_PICTURE = 560;
const NARROWEST_TEXT = 260;
/** Around each picture, for an arrow that sticks out. */
const PADDING = 18;

/** The steps of the plan as an SVG document, a solid in isometric view. Throws if the budget ends. */
export function draw(input: PuzzleInput, options?: DrawOptions): string {
  const puzzle = toPuzzle(input, options);
  const story = storyOf(puzzle, options);
  const budget = new DrawingBudget(options);
  return toSvg(sceneOf(puzzle, story, budget), budget);
}

/** The same as a PDF, on A4 pages. */
export async function drawPdf(input: PuzzleInput, options?: DrawOptions & PdfOptions): Promise<Uint8Array> {
  const puzzle = toPuzzle(input, options);
  const story = storyOf(puzzle, options);
  const budget = new DrawingBudget(options);
  return toPdf(pagesOf(puzzle, story, budget), options, budget);
}

/** Undefined if only the puzzle is to be shown. */
export function storyOf(puzzle: Puzzle, options?: DrawOptions): Story | undefined {
  const budget = new Budget(options);
  checkDrawable(puzzle);
  if (!choiceOption("solution", options?.solution ?? true, [true, false])) return undefined;
  const story = takeApart(puzzle, budget);
  checkDrawable(puzzle, story.moves.length);
  return story;
}

export function sceneOf(puzzle: Puzzle, story: Story | undefined, budget: DrawingBudget): Scene {
  const { width, bands } = layOut(puzzle, story, budget);
  return stacked(bands, puzzle, width + 2 * MARGIN);
}

export function pagesOf(puzzle: Puzzle, story: Story | undefined, budget: DrawingBudget): Scene[] {
  const pages: Band[][] = [];
  let room = -Infinity;
  for (const band of layOut(puzzle, story, budget).bands) {
    if (band.height > room) {
      pages.push([]);
      room = A4.height - 2 * MARGIN;
    }
    pages[pages.length - 1].push(band);
    room -= band.height;
  }
  return pages.map((bands) => {
    const page = stacked(bands, puzzle, A4.width);
    return { ...page, height: Math.max(page.height, A4.height) };
  });
}

/** A strip across the page, which is never cut. */
interface Band {
  readonly shapes: readonly Shape[];
  readonly height: number;
}

function stacked(bands: readonly Band[], { title = "Interlock" }: Puzzle, width: number): Scene {
  let top = MARGIN;
  const shapes = bands.map((band) => {
    top += band.height;
    return group(band.shapes, [MARGIN, top - band.height]);
  });
  return { width, height: top + MARGIN, title, shapes };
}

function layOut(puzzle: Puzzle, story: Story | undefined, budget: DrawingBudget): { width: number; bands: Band[] } {
  const frames = framesOf(puzzle, story, budget);
  const view = isSolid(puzzle) ? ISOMETRIC : FLAT;
  // All frames share one window, so that what stays still is seen to.
  const { corner, size } = boxAround(frames.flatMap((frame) => extremesOf(frame, view, budget)));
  const [cellsAcross, cellsDown] = [0, 1].map((axis) => (size[axis] - 1) * view.unit[axis]);
  const fullWidth = A4.width - 2 * MARGIN;
  const cellSizeFor = (abreast: number): number =>
    Math.min(LARGEST_CELL, (fullWidth / abreast - 2 * PADDING) / cellsAcross, TALLEST_PICTURE / cellsDown);
  const abreast = [4, 3, 2].find((count) => count <= frames.length && cellSizeFor(count) >= SMALLEST_CELLS[count]) ?? 1;
  const cellSize = cellSizeFor(abreast);
  const frameWidth = Math.max(cellSize * cellsAcross + 2 * PADDING, fullWidth / 4);
  const origin: Point = [PADDING - corner[0] * view.unit[0] * cellSize, PADDING - corner[1] * view.unit[1] * cellSize];
  const picture = new Picture(view, cellSize, origin);
  const width = Math.max(abreast * frameWidth, NARROWEST_TEXT);
  const summary = story
    ? `${VERDICT_WORDS[story.verdict]}. ${describeResult(story)}`
    : `Slide the ${counted(frames[0].figures.length, "piece")} apart.`;
  const legend = view === FLAT ? "" : " The front faces the lower left.";
  const introduction = paragraph(summary + legend, [0, 0], width, 9);
  const bands: Band[] = [
    paragraph(puzzle.title ?? "", [0, 0], width, 14),
    { ...introduction, height: introduction.height + PADDING / 2 },
  ];
  for (let first = 0; first < frames.length; first += abreast) {
    const row = frames.slice(first, first + abreast);
    const captions = row.map(({ caption }) => paragraph(caption, [0, 0], frameWidth - PADDING / 2, 9));
    const top = Math.max(...captions.map(({ height }) => height));
    // All the hooks of a solid at once, with most of them inside it, would only confuse.
    bands.push({
      shapes: row.map((frame, at) =>
        group(
          [
            ...captions[at].shapes,
            group(picture.shapesOf(view === FLAT ? frame : { ...frame, hooks: [] }, budget), [0, top]),
          ],
          [at * frameWidth, 0],
        ),
      ),
      height: top + cellSize * cellsDown + 2 * PADDING,
    });
  }
  return { width, bands };
}

/** Two opposite corners of what a frame covers, in projected units. */
function extremesOf({ figures }: Frame, { project, tiles }: View, budget: DrawingBudget): Vector[] {
  const projected = (points: readonly Vector[]): Vector[] => {
    budget.borrow(() => budget.charge(points.length * OBJECT_BYTES));
    return points.map((point) => [...project(point), 0]);
  };
  const origins = boxAround(figures.flatMap(({ points }) => projected(points)));
  const cube = boxAround(tiles.flatMap(({ corners }) => projected(corners)));
  const [left, top] = [0, 1].map((axis) => origins.corner[axis] + cube.corner[axis]);
  const [across, down] = [0, 1].map((axis) => origins.size[axis] + cube.size[axis] - 2);
  return [
    [left, top, 0],
    [left + across, top + down, 0],
  ];
}
