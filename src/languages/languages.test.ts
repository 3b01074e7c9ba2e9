import { describe, expect, test } from "vitest";
import { faultsOf, LANGUAGES } from "../../test/support/languages.js";
import { oddPuzzle, puzzleOf, randomPicture } from "../../test/support/nonogram.js";
import { Random } from "../core/random.js";
import { splitting } from "../nonogram/explain/blanking.js";
import { LineFacts } from "../nonogram/explain/facts.js";
import { forcedBlocks } from "../nonogram/explain/filling.js";
import { LineView } from "../nonogram/explain/line-view.js";
import { draw, explain, explanationPage, explanationPdf, hint, inWords } from "../nonogram/index.js";
import { LANGUAGE_CODES } from "./catalogue.js";
import { DEGREES } from "./in-words.js";

const { en, de, es, fr, ja, ru } = LANGUAGES;
const FOREIGN = Object.values(LANGUAGES).filter((language) => language !== en);
const BOAT = puzzleOf(["..#..", ".##..", "..#..", "#####", ".###."]);

/** Seeded hints and explanations that, between them, use every code. */
function results() {
  const random = new Random(1);
  const all = [];
  for (let seed = 0; seed < 60; seed++) {
    const symbols = seed % 3 ? "#" : "#rg";
    const picture = randomPicture(random, 6 + (seed % 9), 6 + (seed % 7), symbols === "#" ? 0.45 : 0.6, symbols);
    const puzzle = { ...puzzleOf(picture), ...(symbols !== "#" && { colors: { r: { name: "Red" } } }) };
    const marks = randomPicture(random, picture[0].length, picture.length, 0.2).map((row) => row.replaceAll(".", "?"));
    all.push(explain(puzzle), hint(puzzle), hint(puzzle, marks), hint(oddPuzzle(seed)), explain(oddPuzzle(seed)));
  }
  const twins = puzzleOf(["#.", ".#"]);
  return [
    ...all,
    explain(puzzleOf(randomPicture(new Random(3), 10, 10, 0.3))),
    hint(BOAT, explain(BOAT).grid),
    hint(oddPuzzle(1824)),
    hint(twins),
    hint({ rows: Array(150).fill([1]), columns: Array(150).fill([1]) }),
    hint(twins, ["##", "??"]),
    explain({ rows: [[3]], columns: [[1], [1]] }),
    explain({ rows: [[[1, "r"]]], columns: [[1]] }),
    ...[{ timeoutMs: 0 }, { maxWork: 0 }, { maxMemoryMb: 0 }, { shouldStop: () => true }].map((limit) =>
      explain(BOAT, limit),
    ),
  ];
}

/** In a whole puzzle, an easier technique nearly always comes before the rarest. */
function stepsInSingleLines() {
  const line = { kind: "row", index: 0 };
  return [
    [splitting, [5, 2, 2], "..##.##...#.#.."],
    [forcedBlocks, [3, 1], "....#x......"],
  ].map(([find, clue, marks]) => {
    const cells = Int32Array.from(marks, (mark) => ({ x: 1, "#": 2 })[mark] ?? 3);
    const view = new LineView(
      cells,
      clue.map((length) => ({ length, color: 1 })),
    );
    const facts = new LineFacts(line, view, ["blank", "filled"]);
    return { code: "line-step", args: { line, findings: find(view).map(({ why }) => why(facts)) } };
  });
}

const all = results();
const whys = [
  ...all.flatMap(({ why, steps = [] }) => [why, ...steps.map((step) => step.why)]),
  ...stepsInSingleLines(),
];
// The symbols of a line's cells would pass for a word.
const withoutCells = JSON.parse(JSON.stringify(whys).replace(/"cells":".*?"/g, '"cells":"?.#"'));

test("the seeded results reach every code, and every cause of a limit", () => {
  const reached = new Set(Array.from(JSON.stringify(whys).matchAll(/"(?:code|kind)":"(.*?)"/g), ([, code]) => code));
  const { findings, endings, obstacles } = en.hints;
  const wanted = [
    ...Object.keys({ ...findings, ...endings, ...obstacles }),
    ...["line-step", "trial-step", "search-step", "hint", "no-solution", "unfinished"],
    ...["neighbor", "no-room", "neighbor-and-no-room", "holds", "needed"],
  ];
  expect(wanted.filter((code) => !reached.has(code))).toEqual([]);
});

test("there is a catalogue for each code", () => {
  expect(Object.values(LANGUAGES).map(({ code }) => code)).toEqual(LANGUAGE_CODES);
});

test("text is made from why alone, which is plain data", () => {
  for (const said of all.flatMap((result) => result.steps ?? [result])) {
    expect(inWords(JSON.parse(JSON.stringify(said.why)))).toBe(said.text);
  }
});

test("the English catalogue gives a reason in the solver's words", () => {
  for (const { why, reason } of all.filter(({ reason }) => reason && reason.kind !== "memory-limit")) {
    expect(inWords(why).replace(/^.*?\. /, "")).toBe(reason.message);
  }
});

describe.each(FOREIGN)("$code", (language) => {
  test("says everything, with no English and no hole", () => {
    const texts = withoutCells.flatMap((why) =>
      (why.code === "hint" ? DEGREES : ["reason"]).map((degree) => inWords(why, language, degree)),
    );
    const printed = Object.entries(language.print)
      .filter(([key]) => !["font", "afterHeading", "lineHeading"].includes(key))
      .map(([, entry]) => (typeof entry === "string" ? entry : entry(2, 3)));
    const names = Object.values(language.hints.techniques);
    expect([...texts, ...printed, ...names].flatMap((text) => faultsOf(text, language.code))).toEqual([]);
  });

  test("has the words of a book, with no English and no hole", () => {
    const texts = Object.values(language.book).flatMap((entry) => {
      if (typeof entry === "function") return [entry(1, 1), entry(2, 3)];
      return typeof entry === "string" ? entry : Object.values(entry);
    });
    expect(texts.flatMap((text) => faultsOf(text, language.code))).toEqual([]);
  });

  test("changes the words of a result, and nothing else", () => {
    const { why, cells } = hint(BOAT);
    const degrees = Object.fromEntries(DEGREES.map((degree) => [degree, inWords(why, language, degree)]));
    expect(hint(BOAT, undefined, { language })).toMatchObject({ why, cells, degrees, text: degrees.reason });
    expect(explain(BOAT, { language }).steps).toEqual(
      explain(BOAT).steps.map((step) => ({ ...step, text: inWords(step.why, language) })),
    );
    for (const { reason } of [
      explain(BOAT, { language, maxWork: 0 }),
      hint({ rows: [[2]], columns: [[1]] }, undefined, { language }),
    ])
      expect(faultsOf(reason.message, language.code)).toEqual([]);
  });

  test("has its own page and sheet, from an explanation in any language", () => {
    const page = explanationPage(BOAT, explain(BOAT), { language });
    const sheet = draw(BOAT, { language });
    expect(page).toContain(`<html lang="${language.code}">`);
    expect(sheet).toContain(`xml:lang="${language.code}"`);
    const texts = (page + sheet).replace(/<style>.*?<\/style>/, "").match(/(?<=>)[^<\n]+/g);
    expect(texts.flatMap((text) => faultsOf(text, language.code))).toEqual([]);
  });
});

test("the check for faults finds them", () => {
  for (const text of [inWords(hint(BOAT).why), "Feld undefined", "Feld  ist leer", "Zeile 3 ()"])
    expect(faultsOf(text, "de")).not.toEqual([]);
});

const gap = (block) => ({
  code: "line-step",
  args: {
    line: { kind: "column", index: 0 },
    findings: [
      { code: "small-gap", args: { gap: { by: "row", stretches: [[3, 5]] }, blocks: [block], hasOthers: false } },
    ],
  },
});

test.each([
  [de, "für den dritten blauen 4er-Block,", "für den 11. 4er-Block der Farbe „Sky“,"],
  [es, "para el tercer bloque azul de 4,", "para el 11.º bloque de 4 del color «Sky»,"],
  [fr, "pour le troisième bloc bleu de 4", "pour le 11e bloc de 4 de couleur «\u00a0Sky\u00a0»"],
  [ja, "青の3つ目の「4」", "色「Sky」の11個目の「4」"],
  [ru, "для третьего синего блока длиной 4,", "для 11-го блока цвета «Sky» длиной 4,"],
])("a block agrees with its ordinal and its colour, and an author's name stays: %#", (language, known, unknown) => {
  expect(inWords(gap({ length: 4, place: 3, color: { symbol: "b", name: "Blue" } }), language)).toContain(known);
  expect(inWords(gap({ length: 4, place: 11, color: { symbol: "s", name: "Sky" } }), language)).toContain(unknown);
});

test("plurals and numbers follow the language", () => {
  const solvedIn = (steps, language) => inWords({ code: "explained", args: { steps } }, language);
  expect([1, 3, 11, 21].map((steps) => solvedIn(steps, ru).slice(10))).toEqual([
    "1 шаг.",
    "3 шага.",
    "11 шагов.",
    "21 шаг.",
  ]);
  expect(solvedIn(1200, de)).toBe("In 1.200 Schritten gelöst.");
});

test.each([
  ["de", 'import de from "gridwright/languages/de"'],
  ["RU-ru", 'import ru from "gridwright/languages/ru"'],
  [{ code: "fr" }, 'import fr from "gridwright/languages/fr"'],
  ["pt", "en, de, es, fr, ja and ru"],
  [7, "must be an imported language"],
  [{ code: "de", hints: 1 }, "must be an imported language"],
  [{ code: "de", hints: { space: " " } }, "must be an imported language"],
])("the language %j is refused", (language, message) => {
  for (const call of [
    () => hint(BOAT, undefined, { language }),
    () => explain(BOAT, { language }),
    () => draw(BOAT, { language }),
  ])
    expect(call).toThrow(
      expect.objectContaining({ code: "invalid-option", message: expect.stringContaining(message) }),
    );
});

test("a language with only some sections, as the board's own is, has the others in English", () => {
  const language = { code: "de", hints: de.hints };
  expect(hint(BOAT, undefined, { language })).toEqual(hint(BOAT, undefined, { language: de }));
  expect(draw({ goal: ["#"] }, { language })).toContain("<title>Nonogram, 1 × 1");
});

test.each([[undefined], [hint(BOAT)], [{ code: "later", args: {} }], [{ code: "wrong-marks", args: {} }]])(
  "inWords refuses what is not a why: %#",
  (why) => expect(() => inWords(why, de)).toThrow(/takes the why/),
);

test("a PDF has its language, and is refused if our own words would be boxes", async () => {
  const warnings = [];
  const titled = { ...BOAT, title: "舟" };
  const pdf = await explanationPdf(titled, explain(BOAT), { language: ru, onWarning: (text) => warnings.push(text) });
  expect(Buffer.from(pdf).toString("latin1")).toContain("/Lang (ru)");
  expect(warnings).toEqual(["The font lacks these characters: 舟"]);
  await expect(explanationPdf(BOAT, explain(BOAT), { language: ja })).rejects.toThrow(/--font.*Japanese font/);
});
