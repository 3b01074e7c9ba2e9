import { expect, test } from "vitest";
import { longTest } from "../../../test/support/long.js";
import { elementsAt, readXml } from "./read.js";

const read = (text) => readXml({ text, line: 1 });
const nested = (depth, tag = "<a>") => tag.repeat(depth) + "</a>".repeat(depth);

test("finds elements and their places", () => {
  const root = read("\n<?xml version='1.0'?>\n<a><b/><c/>\n <b>x</b></a>");
  const [first, second] = elementsAt(root, "b");
  expect([second, first].map((element) => element.place)).toEqual([
    { line: 4, column: 2 },
    { line: 3, column: 4 },
  ]);
});

test("leaves declared entities as they are written, and knows the common names", () => {
  const declarations = '<!DOCTYPE a SYSTEM "a.dtd" [<!ENTITY x "yy"><!ENTITY z SYSTEM "other.txt">]>';
  expect(read(`${declarations}<a>&x;&z;&copy;&amp;</a>`).text).toBe("&x;&z;©&");
});

test("counts only elements towards the depth", () => {
  expect(read(`<a>${"<!-- <b> --><![CDATA[<b>]]><?p <b>?><b c='>'/>".repeat(100)}${nested(63)}</a>`).name).toBe("a");
});

test.each([
  ["<a>\n<b></a>", { code: "syntax", line: 2, column: 7, message: expect.stringContaining("<b> has no end tag") }],
  ["<a>\n<b>R & D</b>\n</a>", { code: "syntax", line: 2, column: 6, message: expect.stringContaining("&amp;") }],
  ["", { code: "syntax", line: 1 }],
  [nested(65), { code: "too-large", column: 193 }],
  [nested(100_000, '<a b="/>">'), { code: "too-large" }],
  [`<!DOCTYPE a [<!-- ' ]> -->]>${nested(100_000)}`, { code: "too-large" }],
])("refuses case %#", (text, error) => {
  expect(() => read(text)).toThrow(expect.objectContaining(error));
});

longTest("refuses two million elements", () => {
  expect(() => read(`<a>${"<b/>".repeat(2_000_000)}</a>`)).toThrow(expect.objectContaining({ code: "too-large" }));
});
