import { expect, test } from "vitest";
import { DrawingBudget } from "../../drawing/budget.js";
import { paperSize } from "../../drawing/papers.js";
import { textWidth } from "../../drawing/paragraph.js";
import es from "../../languages/es/index.js";
import { toPuzzle } from "../validate.js";
import { answerPages } from "./answer-pages.js";
import { Design } from "./design.js";
import { puzzlePages } from "./puzzle-pages.js";
import { entriesOf } from "./sections.js";

const designOf = (paper, isLargePrint = false) =>
  new Design({ paper: paperSize(paper), gutter: 27, isLargePrint, words: es, measure: textWidth });
const square = (side, symbols = "#", title = "") => ({
  title,
  goal: Array.from({ length: side }, (_, row) => symbols[row % symbols.length].repeat(side)),
});
const entriesIn = (design, inputs) =>
  entriesOf(
    inputs.map(toPuzzle),
    inputs.map(({ goal }, index) => ({ index, grade: "easy", solution: goal })),
    design,
  );
const wordsIn = (shapes) => shapes.flatMap((shape) => (shape.shapes ? wordsIn(shape.shapes) : (shape.text ?? [])));
const wordsOn = (page) => wordsIn(page.shapes(() => 123));
const answers = (design, inputs) =>
  answerPages(entriesIn(design, inputs), true, design, new DrawingBudget()).map(wordsOn);

test("an answer keeps its letters under a long title", () => {
  for (let side = 8; side <= 36; side += 2) {
    const words = answers(designOf("6x9"), Array(6).fill(square(side, "#r", "A long title ".repeat(8)))).flat();
    expect(words.filter((word) => word === "r")).toHaveLength(3 * side * side);
  }
});

test("answers that are too large for letters share pages", () => {
  expect(answers(designOf("6x9"), Array(4).fill(square(60, "#r")))).toHaveLength(1);
});

test("a plain answer shares the page of one that needs much room for its letters", () => {
  const pairs = Array(4).fill([square(20, "#r"), square(10)]);
  expect(answers(designOf("8.5x11", true), pairs.flat()).length).toBeLessThanOrEqual(5);
});

test("on the smallest paper, a long title leaves room for its picture", () => {
  const design = designOf("100x100mm", true);
  expect(answers(design, Array(4).fill(square(1, "#", "A long title ".repeat(8))))).toHaveLength(4);
});

test("a blank title leaves the number alone", () => {
  expect(answers(designOf("a4"), [square(2, "#", "  ")])[0]).toContain("1");
});

test.each([
  [4, true, es.book.answerOn(123)],
  [60, false, es.book.grades.easy],
])("the heading of a puzzle of side %i is whole, with large print %s", (side, isLargePrint, words) => {
  const design = designOf("6x9", isLargePrint);
  const sections = [{ name: "", entries: entriesIn(design, [square(side)]) }];
  const { bySection } = puzzlePages(sections, undefined, design, new DrawingBudget());
  expect(wordsOn(bySection[0][0]).join()).toContain(words);
});
