import { expect, test } from "vitest";
import { misprinted, plainScene } from "../support/scans/plain.js";
import { openStudio, PHONE, tempFile } from "./studio.js";

const SOLVE = "nonogram/solve";
const typed = (clues) => clues.map((clue) => clue.join(" ") || "0").join("\n");

test("from a phone's photo, by way of its corners and a mended line, to a hint", async () => {
  const { bytes, puzzle, marks } = await plainScene("photo", { print: misprinted });
  const studio = await openStudio(`#${SOLVE}`, PHONE);
  await studio.field("Take a photo").setInputFiles(tempFile("photo.jpg", bytes));
  await studio.expectStatus("Scan", /^(Doubtful|No solution as read), 10 × 10/);

  await studio.click("Move the corners");
  const corner = studio.button("Top left corner");
  const before = await corner.boundingBox();
  await corner.press("ArrowRight");
  await expect.poll(async () => (await corner.boundingBox()).x).toBeGreaterThan(before.x);
  await studio.click("Scan again");

  await studio.page.getByRole("img", { name: "Row 4 in the image" }).waitFor();
  await studio.expectAccessible();
  await studio.click("1 1 1 1");
  await studio.expectText("legend", /Row 4 as you say/);
  await studio.expectStatus("Scan", /^(Doubtful|No solution)/);
  await studio.field("Other numbers for row 4").fill(typed([puzzle.rows[3]]));
  await studio.press("Enter");
  await studio.expectStatus("Scan", /^Read/);
  await studio.click("Use it");
  await studio.expectSaved(SOLVE, { rows: typed(puzzle.rows), columns: typed(puzzle.columns), marks });
  await studio.click("Hint");
  await studio.expectStatus("Advice", /Look at (row|column) \d/);
});
