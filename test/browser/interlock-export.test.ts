import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { convert, parse, piecesOf } from "../../src/interlock/index.js";
import { openWith } from "./studio.js";

const HOOK = { title: "Hook", grid: ["AAAA", "AB.A", "AA.."] };

test("a puzzle is exported for a printer, for BurrTools and for its box", async () => {
  const studio = await openWith("interlock/play", HOOK);
  await studio.click("Export");
  await studio.setNumber("Cell, mm", 8);
  await studio.field("Gap, mm").selectOption("0.3");
  const stl = Buffer.from(convert(HOOK, "stl", { cell: 8, gap: 0.3 }));
  expect(await studio.download("STL")).toEqual({ name: "hook.stl", bytes: stl });
  const filesOf = async (button) => Object.keys(unzipSync((await studio.download(button)).bytes));
  expect(await filesOf("3MF")).toContain("3D/3dmodel.model");
  expect(await filesOf("An STL for each piece")).toEqual(["piece-A.stl", "piece-B.stl"]);
  await studio.pick("Assembly");
  expect(String((await studio.download("SVG")).bytes)).toContain("Putting them together");
  await studio.expectAccessible();
  expect(piecesOf(parse((await studio.download("Puzzle and solution")).bytes)[0])).toEqual(piecesOf(HOOK));
  await studio.expectMessage(/BurrTools lets the pieces of a flat puzzle be lifted/);
});
