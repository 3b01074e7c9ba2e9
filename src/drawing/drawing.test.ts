import createBidi from "bidi-js";
import { expect, test } from "vitest";
import { partsFromLeft } from "./bidi.js";
import { paragraph, textWidth } from "./paragraph.js";
import { toPdf } from "./pdf.js";
import { group, rectangle, text } from "./scene.js";
import { toSvg } from "./svg.js";

const sceneSaying = (words) => ({
  width: 100,
  height: 50,
  title: words,
  shapes: [group([rectangle(0, 0, 5, 5, { fill: "#ff0000" }), text(words, [5, 5], 10)], [1, 2], 2)],
});

test("text stays text in SVG", () => {
  const svg = toSvg(sceneSaying('</text><script>"&\0\ud800'));
  expect(svg).not.toContain("<script");
  expect(svg).toContain("<title>&lt;/text&gt;&lt;script&gt;&quot;&amp;\ufffd\ufffd</title>");
});

test("a PDF has a page a scene, embeds its font and repeats exactly", async () => {
  const pages = [sceneSaying("Zoë"), sceneSaying("Жук")];
  const pdf = Buffer.from(await toPdf(pages)).toString("latin1");
  expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(2);
  expect(pdf).toContain("/FontFile2");
  expect(Buffer.from(await toPdf(pages)).toString("latin1")).toBe(pdf);
});

test("characters that the font lacks get a warning", async () => {
  const warnings = [];
  await toPdf([sceneSaying("cat 猫")], { onWarning: (message) => warnings.push(message) });
  expect(warnings).toEqual(["The font lacks these characters: 猫"]);
});

test.each([
  ["A cat (2)", "A cat (2)"],
  ["חתול קטן 34", "3|4| |קטן| |חתול"],
  ["cat: קטן (אב)", "cat|:| |(|אב|)| |קטן"],
  ["قط ١٢", "١|٢| |قط"],
])("the parts of %j stand in reading order", (line, parts) => {
  expect(partsFromLeft(line, createBidi()).join("|")).toBe(parts);
});

test("a font that is none is refused", async () => {
  await expect(toPdf([sceneSaying("a")], { font: new Uint8Array(99) })).rejects.toMatchObject({
    code: "invalid-option",
  });
});

test("a paragraph keeps within its width and loses nothing", () => {
  const words = `some words and ${"W".repeat(40)} too`;
  const lines = paragraph(words, [0, 0], 80, 10).shapes.map((shape) => shape.text);
  expect(Math.max(...lines.map((line) => textWidth(line, 10)))).toBeLessThanOrEqual(80);
  expect(lines.join("").replaceAll(" ", "")).toBe(words.replaceAll(" ", ""));
});
