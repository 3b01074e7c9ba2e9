// Reads the clues beside a lattice. Each step keeps its rivals with their costs, and a beam search outward from the
// grid puts them together, so that logic can choose the true clue where the likeliest is wrong.
import type { Budget } from "../../../core/budget.js";
import { median, sum } from "../../../core/numbers.js";
import type { Image } from "../../picture/image.js";
import type { Lattice, Reading, Readings } from "../stages.js";
import { cheapest, costOfOdds, normalized } from "./costs.js";
import { compareShapes, DROP_COST, type Glyph, likeliestDigit, readWord, type Word } from "./glyphs.js";
import { type JoinOdds, learnSpacing } from "./spacing.js";
import { CELL, cutStrips, depthInImage, type Side, type Strip } from "./strips.js";
import { depthsOf, findBlots, findWords, measureType } from "./words.js";

const MOST_READINGS = 40;
/** A reading that costs this much more than the cheapest is left out. */
const WIDEST_MARGIN = 16;
/** Nothing past so wide a gap belongs to a clue. */
const WIDEST_GAP = 2.5 * CELL;
/** For a clue that is longer than its line, as when the grid is cut off or its border was missed. */
const TOO_LONG_COST = 2;
/** By how much the other way between light and dark must be more legible. Even its noise passes for 1s. */
const FLIP_MARGIN = 0.15;

interface ClueLine {
  readonly strip: Strip;
  /** Outward from the grid, each with the gap since the last that looks like a number. */
  readonly words: readonly (Word & { readonly gap: number })[];
  /** How far from the grid the last number ends. */
  readonly reach: number;
}

/** The clues of one side, and the height of their digits. */
interface Block {
  readonly lines: readonly ClueLine[];
  readonly height: number;
}

/** A clue that is read from its end up to some glyph. */
interface Partial extends Reading {
  /** The glyph read last. */
  readonly last?: Glyph;
}

export function readClues(image: Image, lattice: Lattice, budget: Budget): Readings {
  const rows = readSide(image, lattice, "rows", budget);
  const columns = readSide(image, lattice, "columns", budget);
  compareShapes(
    [...rows.lines, ...columns.lines].flatMap(({ words }) => words),
    budget,
  );
  const glyphsOf = ({ words }: ClueLine) =>
    words.filter(({ gap }) => gap < CELL).map(({ spellings }) => spellings[0].glyphs);
  const joinOdds = learnSpacing(
    columns.lines.flatMap(glyphsOf),
    rows.lines.map((line) => glyphsOf(line).flat()),
    lattice.columns,
    rows.height,
  );
  const readAll = (lines: readonly ClueLine[], length: number): Reading[][] => {
    const gaps = lines.flatMap(({ words }) => words.filter(isNumber).map(({ gap }) => gap));
    const usualGap = median(gaps);
    return lines.map((line) => {
      const readWithin = (cells: number): Reading[] => readLine(line, cells, usualGap, joinOdds, budget);
      const readings = readWithin(length);
      // If only a strained reading fits, the likeliest that is too long takes its share of the probability.
      const tooLong = readings[0].cost > TOO_LONG_COST ? readWithin(Infinity)[0].cost + TOO_LONG_COST : Infinity;
      const costs = normalized([...readings.map(({ cost }) => cost), tooLong]);
      return readings.map(({ clue }, index) => ({ clue, cost: costs[index] }));
    });
  };
  return { rows: readAll(rows.lines, lattice.columns), columns: readAll(columns.lines, lattice.rows) };
}

function isNumber({ spellings }: Word): boolean {
  return spellings[0].glyphs.length > 0 && spellings[0].cost < 5;
}

function readSide(image: Image, lattice: Lattice, side: Side, budget: Budget): Block {
  const length = side === "rows" ? lattice.columns : lattice.rows;
  const deepest = depthInImage(image, lattice, side, Math.ceil(0.65 * length) + 1);
  const blockAt = (depth: number, isFlipped: boolean): Block =>
    readBlock(cutStrips(image, lattice, side, depth, isFlipped, budget), budget);
  // It looks only as deep as clues mostly go, and again if one goes on.
  let depth = Math.min(deepest, 5 + Math.ceil(length / 5));
  const plain = blockAt(depth, false);
  // Digits with an outline, among others, lean the wrong way between light and dark.
  const toBeat = legibilityOf(plain) + FLIP_MARGIN;
  const flipped = toBeat < 1 && blockAt(depth, true);
  let block = flipped && legibilityOf(flipped) > toBeat ? flipped : plain;
  const isFlipped = block !== plain;
  while (depth < deepest && legibilityOf(block) > 0.5 && block.lines.some(({ reach }) => reach > (depth - 1) * CELL)) {
    depth = Math.min(deepest, 2 * depth);
    block = blockAt(depth, isFlipped);
  }
  return block;
}

/** How likely it is that a line begins with a number, on average. */
function legibilityOf({ lines }: Block): number {
  const firsts = lines.flatMap(({ words }) =>
    words.filter(({ spellings }) => spellings[0].cost > 1.5 || spellings[0].glyphs.length > 0).slice(0, 1),
  );
  return (
    sum(firsts.map((word) => (isNumber(word) ? Math.exp(-word.spellings[0].cost / 2) : 0))) /
    Math.max(firsts.length, lines.length / 2)
  );
}

function readBlock(strips: readonly Strip[], budget: Budget): Block {
  const blots = strips.map(findBlots);
  const type = measureType(strips, blots);
  const boxes = strips.map((strip, line) => findWords(strip, blots[line], type));
  // Some clues are set against their far edge, or centred. Then a gap before the first number means nothing.
  const starts = strips.flatMap((strip, line) => boxes[line].slice(0, 1).map((box) => depthsOf(strip, box)[0]));
  const isLoose = median(starts) > CELL;
  const lines = strips.map((strip, line) => {
    const words = [];
    let reach = 0;
    for (const box of boxes[line]) {
      const [from, to] = depthsOf(strip, box);
      const gap = isLoose && reach === 0 ? CELL / 4 : from - reach;
      if (gap > WIDEST_GAP) break;
      const word = { ...readWord(strip, box, type, budget), gap };
      words.push(word);
      if (isNumber(word)) reach = to;
    }
    return { strip, words, reach };
  });
  return { lines, height: type.height };
}

/** The cheapest of each clue, and only the cheapest of those. */
function pruned(partials: Partial[]): Partial[] {
  const kept = new Map<string, Partial>();
  for (const partial of cheapest(partials, 4 * MOST_READINGS)) {
    if (kept.size === MOST_READINGS || partial.cost > partials[0].cost + WIDEST_MARGIN) break;
    const key = `${partial.clue} ${partial.last?.left}`;
    if (!kept.has(key)) kept.set(key, partial);
  }
  return [...kept.values()];
}

/** `oddsOfJoining` is for the glyph and the one at its right. */
function withGlyph(
  partials: readonly Partial[],
  glyph: Glyph,
  length: number,
  oddsOfJoining: (right: Glyph) => number,
): Partial[] {
  const longer: Partial[] = [];
  const odds = new Map<Glyph, number>();
  for (const { clue, cost, last } of partials) {
    if (last && !odds.has(last)) odds.set(last, oddsOfJoining(last));
    const joining = (last && odds.get(last)) ?? -Infinity;
    const room = length - clue.reduce((sum, run) => sum + run + 1, 0);
    // Narrow spacing says little where the digits could not be one number anyway.
    const apartCost = Math.min(costOfOdds(-joining), 10 * likeliestDigit(glyph) > room + 1 ? 1 : Infinity);
    for (const [digit, digitCost] of glyph.digitCosts.entries()) {
      if (digitCost > WIDEST_MARGIN) continue;
      if (digit <= room && clue[0] !== 0 && joining < Infinity) {
        longer.push({ clue: [digit, ...clue], cost: cost + digitCost + apartCost, last: glyph });
      }
      if (digit > 0 && clue[0] < 10 && 10 * digit <= room + 1 && joining > -Infinity) {
        longer.push({
          clue: clue.with(0, 10 * digit + clue[0]),
          cost: cost + digitCost + costOfOdds(joining),
          last: glyph,
        });
      }
    }
  }
  return pruned(longer);
}

function readLine(
  { strip, words }: ClueLine,
  length: number,
  usualGap: number,
  joinOdds: JoinOdds,
  budget: Budget,
): Reading[] {
  // The last resort, if nothing that is read fits the line.
  const ended: Reading[] = [{ clue: [], cost: DROP_COST * words.length }];
  let partials: Partial[] = [{ clue: [], cost: 0 }];
  for (const word of words) {
    budget.spend(1000 * word.spellings.length);
    // After a wide gap comes something else, such as a heading.
    const goingOn = Math.max(-9, (14 * (usualGap + 0.75 * CELL - word.gap)) / CELL);
    if (goingOn < 8) ended.push(...partials.map(({ clue, cost }) => ({ clue, cost: cost + costOfOdds(-goingOn) })));
    const longer = word.spellings.flatMap((spelling) => {
      const added = spelling.cost + (spelling.glyphs.length > 0 ? costOfOdds(goingOn) : 0);
      let spelled: Partial[] = partials.map((partial) => ({ ...partial, cost: partial.cost + added }));
      for (const [index, glyph] of spelling.glyphs.entries()) {
        const inColumn = index > 0 ? Infinity : -Infinity;
        spelled = withGlyph(spelled, glyph, length, (right) =>
          strip.side === "rows" ? joinOdds(strip, glyph, right) : inColumn,
        );
      }
      return spelled;
    });
    partials = pruned(longer);
  }
  return pruned(
    [...ended, ...partials]
      .map(({ clue, cost }) => ({ clue: clue.length === 1 && clue[0] === 0 ? [] : clue, cost }))
      .filter(({ clue }) => !clue.includes(0)),
  );
}
