import fc from "fast-check";
import { expect, test } from "vitest";
import { StreamDecoder } from "./decode.js";
import { filledLinesOf, linesOf, placeAt } from "./lines.js";
import { plain } from "./plain.js";
import { resolveReferences } from "./references.js";

function decode(bytes, chunkSize = bytes.length) {
  const decoder = new StreamDecoder();
  let text = "";
  for (let at = 0; at < bytes.length; at += chunkSize) text += decoder.push(bytes.subarray(at, at + chunkSize), false);
  return text + decoder.push(new Uint8Array(0), true);
}

const TEXT = "by Zoë 猫 🐈\n\n1 2\n";

test.each([
  ["UTF-8", (text) => Buffer.from(text)],
  ["UTF-16LE", (text) => Buffer.from(text, "utf16le")],
  ["UTF-16BE", (text) => Buffer.from(text, "utf16le").swap16()],
])("%s is read with or without a mark, with any line end, in any chunks", (_, encode) => {
  for (const mark of ["", "\ufeff"]) {
    for (const end of ["\n", "\r\n", "\r"]) {
      for (const size of [1, 2, 3, 5, 99]) expect(decode(encode(mark + TEXT.replaceAll("\n", end)), size)).toBe(TEXT);
    }
  }
});

test("bytes that are not UTF-8 are Windows-1252, even beside UTF-8", () => {
  const bytes = Buffer.concat([Buffer.from("\x93Zo\xeb\x94 \x80\x9f ", "latin1"), Buffer.from("猫"), Buffer.of(0xe9)]);
  expect(decode(bytes)).toBe("“Zoë” €Ÿ 猫é");
});

test("the text does not depend on where chunks end", () => {
  const bytes = fc.uint8Array({ min: 1, minLength: 1, size: "medium" });
  fc.assert(
    fc.property(bytes, fc.integer({ min: 1, max: 7 }), (all, size) => decode(all, size) === decode(all)),
    { seed: 1, numRuns: 2000 },
  );
});

test("odd spaces, wide digits and invisible marks become plain", () => {
  expect(plain("１２，\u00a03\u30004、\u200b5 é")).toBe("12, 3 4,5 é");
});

test("lines and places count from where the excerpt starts", () => {
  const excerpt = { text: "ab\ncd\n", line: 5, column: 3 };
  expect([...linesOf(excerpt)].map(({ text, number }) => `${number}${text}`)).toEqual(["5ab", "6cd", "7"]);
  expect([1, 4].map((offset) => placeAt(excerpt, offset))).toEqual([
    { line: 5, column: 4 },
    { line: 6, column: 2 },
  ]);
});

test("character references are resolved once, and unknown ones are kept", () => {
  expect(resolveReferences("&copy; &yuml;&#233;&#x732B; &amp;lt; R&D &nope; &#9999999;")).toBe(
    "© ÿé猫 &lt; R&D &nope; &#9999999;",
  );
});

test("the filled lines are all but the empty ones", () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom("\n", " ", "a") }), (text) => {
      const excerpt = { text, line: 3 };
      expect([...filledLinesOf(excerpt)]).toEqual([...linesOf(excerpt)].filter((line) => line.text !== ""));
    }),
  );
});
