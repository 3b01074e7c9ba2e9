import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { longTest } from "../../../test/support/long.js";
import { PuzzleError } from "../errors.js";
import { EntrySplitter, readEntry } from "../input/entries.js";
import { jsonFormats } from "./formats.js";
import { readJson } from "./read.js";

const FORMATS = jsonFormats({ convert: (json) => json, maxListLength: 100 });

/** Each entry's value, or its error as "code line:column". */
function readAll(text, { chunkSize = 2 ** 16, from } = {}) {
  const bytes = Buffer.from(text);
  const splitter = new EntrySplitter(FORMATS, from);
  const entries = [];
  for (let at = 0; at <= bytes.length && !splitter.hasGivenUp; at += chunkSize) {
    entries.push(...splitter.push(bytes.subarray(at, at + chunkSize), at + chunkSize > bytes.length));
  }
  return entries.map((entry) => {
    try {
      return readEntry(FORMATS, entry);
    } catch ({ code, line, column }) {
      return `${code} ${line}${column ? `:${column}` : ""}`;
    }
  });
}

const [A, B] = [{ a: 1 }, { b: 2 }];

test.each([
  ["a list, one item a line", '[\n{"a":1},\n{"b":2}\n]', [A, B]],
  ["objects one after another", '{\n"a":1\n}\n{\n"b":2\n}', [A, B]],
  ["an inner object on its own line", '{"a":[\n{"b":2}\n]}', [{ a: [B] }]],
  ["comments and trailing commas", '// {\n[{"a":1, /* ] " */}, // }\n{"b":2},]', [A, B]],
  ["brackets in strings", '[{"a":"}\\"//\\\\"},{"b":2}]', [{ a: '}"//\\' }, B]],
  ["a code fence", '```json\n{"a":1}\n{"b":2}\n```\n', [A, B]],
  ["odd characters, mended only outside strings", '{"a":\u00a0１，"t":"１\u00a0"}', [{ a: 1, t: "１\u00a0" }]],
  ["a first line cut after a comma", '{"a":[1,\n{"b":2}\n', ["syntax 1:9", B]],
  ["a first line of one brace", '{\n{"a":1}\n{"b":2}', ["syntax 1:2", A, B]],
  ["a first line of words", 'oops\n\n{"a":1}\noops', ["syntax 1:1", A, "syntax 4:1"]],
  ["a bad item in a list", '[{"a":[1},\n {"b":2}]', ["syntax 1:9", B]],
  ["a list cut inside an item", '[{"a":1},\n {"b":', [A, "syntax 2:7"]],
  ["a list cut after an item", '[{"a":1},', [A, "syntax 1:10"]],
  ["a missing comma", '{\n  "a": 1\n  "b": 2\n}', ["syntax 3:3"]],
  ["text after the end", '{\n"a":1\n}\n}', [A, "syntax 4:1"]],
  ["an empty list", "[]", ["syntax 1"]],
  ["an empty file", " \n", ["syntax 1"]],
])("%s", (_, text, expected) => {
  for (const chunkSize of [1, 3, 1000]) expect(readAll(text, { chunkSize })).toEqual(expected);
});

test("any objects come back from a list and from lines, in any chunks", () => {
  const objects = fc.array(fc.record({ value: fc.jsonValue({ maxDepth: 4 }) }), { minLength: 1 });
  const property = fc.property(objects, fc.integer({ min: 1, max: 50 }), (values, chunkSize) => {
    const lines = values.map((value) => JSON.stringify(value));
    for (const text of [JSON.stringify(values), JSON.stringify(values, null, 1), lines.join("\n")]) {
      expect(readAll(text, { chunkSize }).map((value) => JSON.stringify(value))).toEqual(lines);
    }
  });
  fc.assert(property, { seed: 1 });
});

test.each([
  [["a", 1], 8, 4],
  [["a", 1, 2], 8, 7],
  [["a", 5], 7, 11],
  [[], 7, 5],
])("the path %j of an error becomes its place", (path, line, column) => {
  const convert = () => {
    throw new PuzzleError("invalid-puzzle", "Bad.", { path });
  };
  const excerpt = { text: '{"a": [1,\n   "xyz"]}', line: 7, column: 5 };
  expect(() => readJson(excerpt, { convert, maxListLength: 9 })).toThrow(
    expect.objectContaining({ line, column, path }),
  );
});

describe("limits", () => {
  const nested = (depth) => `{"a":${"[".repeat(depth - 1)}${"]".repeat(depth - 1)}}`;
  const huge = `{"a":"${"x".repeat(2 ** 26)}"}`;

  test("nesting", () => {
    expect(readAll(nested(64))[0]).toHaveProperty("a");
    expect([65, 100_000].flatMap((depth) => readAll(nested(depth)))).toEqual(["too-large 1:69", "too-large 1:69"]);
  });

  test("the length of a list", () => {
    expect(readAll(`{"a":[${Array(200).fill(1)}]}`)[0]).toMatch(/^too-large/);
  });

  longTest("the number of values, and the depth of a text that is short", () => {
    const read = (text) => () => readJson({ text, line: 1 }, { convert: (json) => json, maxListLength: 1000 });
    const list = (item, length) => `[${Array(length).fill(item)}]`;
    expect(read(list(list(list(0, 1000), 1000), 10))).toThrow("more than 10,000,000 values");
    expect(read(nested(64))).not.toThrow();
    expect(read(nested(65))).toThrow("more than 64 deep");
  });

  test("a long list of other things is given up on", () => {
    expect(readAll(`[${Array(50).fill(1)}]`).slice(9)).toEqual([1, "syntax 1:22"]);
  });

  longTest("a puzzle past 64 MB costs only itself", () => {
    expect(readAll(`${huge}\n{"b":2}`)).toEqual(["too-large 1", B]);
    expect(readAll(`[${huge},{"b":2}]`)).toEqual(["too-large 1", B]);
  });
});
