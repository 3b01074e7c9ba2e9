// The sheet that goes in the box: each piece alone, and then the plan backwards.

import { best } from "../../core/numbers.js";
import { counted, listed } from "../../core/words.js";
import { DrawingBudget, OBJECT_BYTES } from "../../drawing/budget.js";
import { isSolid, labelled, type Puzzle } from "../puzzle.js";
import type { Move } from "../results.js";
import { turnedPoint } from "../rotations.js";
import { axisOf, boxAround, type Direction, directionAlong, displacement, signOf } from "../space.js";
import { type Figure, type Frame, framesOf, type Story, shifted } from "./frames.js";

export interface Section {
  readonly heading: string;
  readonly text: string;
  readonly frames: readonly Frame[];
}

const WAYS: Record<Direction, string> = {
  left: "to the left",
  right: "to the right",
  up: "up",
  down: "down",
  front: "to the front",
  back: "to the back",
};

const UPRIGHT_TURNS = [0, 4, 8, 12];
const SEEN: readonly Direction[] = ["right", "front"];

/** Without a story, the shape to build takes the place of the steps. */
export function instructionsOf(
  puzzle: Puzzle,
  story: Story | undefined,
  isIsometric: boolean,
  budget = new DrawingBudget(),
): Section[] {
  const turn = isIsometric ? clearestTurn(story?.moves ?? []) : 0;
  const { figures } = turnedFrame(framesOf(puzzle)[0], turn, budget);
  const pieces: Section = {
    heading: `The ${counted(figures.length, "piece")}`,
    text: isIsometric ? "Each is shown as it lies in the finished puzzle, and then turned over." : "",
    frames: figures.flatMap((figure) => [
      { caption: `Piece ${labelled(figure.name, puzzle)}`, figures: [figure] },
      ...(isIsometric ? [{ caption: `Piece ${figure.name}, turned over`, figures: [turnedOver(figure)] }] : []),
    ]),
  };
  const rule = isSolid(puzzle) ? "The front faces the lower left." : "Keep the pieces flat on the table.";
  if (!story) {
    const whole = { name: "", index: figures.length, points: figures.flatMap(({ points }) => points) };
    const text = isSolid(puzzle) ? "" : rule;
    return [pieces, { heading: "The shape to build", text, frames: [{ caption: "", figures: [whole] }] }];
  }
  const before = framesOf(puzzle, story, budget)
    .slice(0, story.moves.length)
    .map((frame) => turnedFrame(frame, turn, budget));
  const legend = "Slide the pieces in strong colour along the arrow. An outline shows how far a new piece goes in.";
  const text = [...flawsOf(story), ...(before.length > 0 ? [legend] : []), rule].join(" ");
  const frames = [...stepsBack(before.reverse(), budget), { caption: "The finished puzzle", figures }];
  return [pieces, { heading: "Putting them together", text, frames }];
}

/** Why the steps cannot start from loose pieces. */
export function flawsOf({ stuck }: Story): string[] {
  return stuck.map((set) => `Pieces ${listed(set)} cannot be slid together, so they must be made in place.`);
}

/** `frames` show the state before each move of the plan, the last move first. */
function stepsBack(frames: readonly Frame[], budget: DrawingBudget): Frame[] {
  const used = new Set<string>();
  return frames.flatMap(({ figures, move: forward }, step) => {
    const { pieces, direction, distance } = forward as Move;
    const movers = figures.filter(({ name }) => pieces.includes(name));
    const others = figures.filter((figure) => !movers.includes(figure));
    const offset = displacement(direction, distance ?? distanceToClear(movers, others, direction));
    const back = directionAlong(axisOf(direction), -signOf(direction));
    const [names, way] = [listed(pieces, String, Infinity), WAYS[back]];
    const isStart = others.every(({ name }) => !used.has(name));
    const start = isStart
      ? `Take ${listed(others, ({ name }) => name)}${others.length > 1 ? ", which come joined" : ""}. `
      : "";
    const addition = `${start}Add ${names}, sliding ${pieces.length > 1 ? "them" : "it"} ${way}`;
    for (const { name } of figures) used.add(name);
    const frame: Frame = {
      caption: `${step + 1}. ${distance === null ? addition : `Slide ${names} ${way} by ${distance}`}`,
      move: { pieces, direction: back, distance },
      figures: figures.map((figure) => (movers.includes(figure) ? shifted(figure, offset, budget) : figure)),
      goal: distance === null ? movers : undefined,
    };
    const isSetAside = frames[step + 1]?.figures.every(({ name }) => !pieces.includes(name) && name !== others[0].name);
    return isSetAside ? [frame, { caption: "Set this aside", figures }] : [frame];
  });
}

/** Of the turns about the upright axis, the one after which most pieces come in from a side that shows. */
function clearestTurn(moves: readonly Move[]): number {
  const seen = (turn: number): number =>
    moves.filter(({ direction, distance }) => distance === null && SEEN.includes(turnedDirection(direction, turn)))
      .length;
  return best(UPRIGHT_TURNS, seen);
}

function turnedFrame(frame: Frame, turn: number, budget: DrawingBudget): Frame {
  if (turn === 0) return frame;
  const { caption, figures, move } = frame;
  return {
    caption,
    figures: figures.map((figure) => {
      budget.charge(figure.points.length * OBJECT_BYTES);
      return { ...figure, points: figure.points.map((point) => turnedPoint(point, turn)) };
    }),
    move: move && { ...move, direction: turnedDirection(move.direction, turn) },
  };
}

function turnedDirection(direction: Direction, turn: number): Direction {
  const step = turnedPoint(displacement(direction, 1), turn);
  const axis = step.findIndex(Boolean);
  return directionAlong(axis, step[axis]);
}

/** Far enough to leave a cell between the two. */
function distanceToClear(movers: readonly Figure[], others: readonly Figure[], direction: Direction): number {
  const axis = axisOf(direction);
  const boxes = [movers, others].map((figures) => boxAround(figures.flatMap(({ points }) => points)));
  const [last, first] = signOf(direction) > 0 ? boxes : boxes.reverse();
  return Math.max(1, first.corner[axis] + first.size[axis] - last.corner[axis] + 1);
}

/** So that the isometric view shows just the faces that it hid. */
function turnedOver(figure: Figure): Figure {
  return { ...figure, points: figure.points.map(([x, y, z]) => [z, -y, x]) };
}
