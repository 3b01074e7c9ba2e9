import fc from "fast-check";
import { expect, test } from "vitest";
import { translated } from "./codes.js";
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
  for (const [mark, text] of [
    ["\ufeff", TEXT],
    ["", "by Zoë\n\n1 2\n"],
  ]) {
    for (const end of ["\n", "\r\n", "\r"]) {
      for (const size of [1, 2, 3, 5, 99]) expect(decode(encode(mark + text.replaceAll("\n", end)), size)).toBe(text);
    }
  }
});

test.each([
  ["utf8", "The café in the rain and the other thing\n"],
  ["utf8", "猫猫\n"],
  ["utf8", "Aé"],
  ["utf8", `${"1 2\n".repeat(1000)}猫犬\n`],
  ["latin1", "ÄÄÖÖ\nÄÜÜÖ\n"],
  ["latin1", "ééè\néèè\n"],
  ["latin1", "##·\n#··\n"],
  ["latin1", `${"1 2\n".repeat(1000)}1\xa01\n`],
])("a few letters of %s, early or late, are not taken for another encoding (%#)", (encoding, text) => {
  for (const size of [1, 2, 3, 99, 9999]) expect(decode(Buffer.from(text, encoding), size)).toBe(text);
});

test("a mark says UTF-8 even if a bad byte follows it", () => {
  expect(decode(Buffer.from("\xef\xbb\xbfZo\xeb \xc3\xa9", "latin1"))).toBe("Zo\ufffd é");
});

test("Windows-1252 has its own quotes and euro sign", () => {
  expect(decode(Buffer.from("\x93Zo\xeb\x94 \x80\x9f", "latin1"))).toBe("“Zoë” €Ÿ");
});

test.each(["■□■■□■■□\n□□■■□■■□\n", "猫AA\n猫AA\n", "一一中\n一中中\n", "上上中\n上中中\n"])(
  "UTF-16 without a mark may hold %j",
  (text) => {
    const bytes = Buffer.from(text, "utf16le");
    expect([decode(bytes), decode(bytes.swap16())]).toEqual([text, text]);
  },
);

test.each(["1\0\0\0\x002\n", "AAB\nAB\n\0ABB\n"])("the hole in %j is kept, for the reader to refuse", (text) => {
  expect(decode(Buffer.from(text))).toBe(text);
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
  expect(resolveReferences("&copy; &yuml;&#233;&#x732B;&#133; &amp;lt; R&D &nope;")).toBe("© ÿé猫\x85 &lt; R&D &nope;");
});

test("the filled lines are all but the empty ones", () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom("\n", " ", "a") }), (text) => {
      const excerpt = { text, line: 3 };
      expect([...filledLinesOf(excerpt)]).toEqual([...linesOf(excerpt)].filter((line) => line.text !== ""));
    }),
  );
});

test("a text of any length is translated whole", () => {
  for (const length of [0, 1, 4096, 4097, 100_000]) {
    expect(translated("01ж".repeat(length), "ж10", "0#.")).toBe(".#0".repeat(length));
  }
});
