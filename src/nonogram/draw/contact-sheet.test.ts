import sharp from "sharp";
import { expect, test } from "vitest";
import { pixelArt } from "../../../test/support/images.js";
import { toSvg } from "../../drawing/svg.js";
import { contactSheet, make } from "../index.js";
import { contactPages } from "./contact-scenes.js";

const picture = await pixelArt().png().toBuffer();
const result = await make(picture, { title: "<Ёж> & 猫" });

test("a tile has its facts and warnings in words, and a long name keeps its ends", () => {
  const warned = { ...result, warnings: [{ kind: "detail-lost", message: "" }] };
  const pages = contactPages(Array(16).fill({ result: warned, name: `a${"-long".repeat(30)}-7.png` }));
  expect(pages).toHaveLength(2);
  expect(toSvg(pages[1])).toMatch(
    /&lt;Ёж&gt; &amp; 猫.*>a-long[^<]*…[^<]*-7\.png<.*5 × 4 · \w+ · 0 cells changed.*⚠ detail lost/s,
  );
});

test("a PNG has its labels drawn from the font, and both formats tell of what that lacks", async () => {
  const warnings = [];
  const onWarning = (message) => warnings.push(message);
  const pdf = await contactSheet([{ result, picture }], { onWarning });
  expect(Buffer.from(pdf).toString("latin1")).toMatch(/^%PDF.*\/Subtype \/Image/s);
  const png = await contactSheet([{ result, picture }], { format: "png", onWarning });
  const title = await sharp(png).extract({ left: 8, top: 140, width: 80, height: 16 }).greyscale().raw().toBuffer();
  expect(title.filter((shade) => shade < 128).length).toBeGreaterThan(50);
  expect(warnings).toEqual(Array(2).fill("The font lacks these characters: 猫"));
});

test("no entries, a bare result and too many for a PNG are refused", async () => {
  await expect(contactSheet([])).rejects.toMatchObject({ code: "invalid-puzzle" });
  await expect(contactSheet([result])).rejects.toMatchObject({ code: "invalid-puzzle" });
  await expect(contactSheet(Array(601).fill({ result }), { format: "png" })).rejects.toMatchObject({
    code: "too-large",
  });
});
