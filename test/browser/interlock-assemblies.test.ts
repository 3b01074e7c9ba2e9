import { expect, test } from "vitest";
import { openStudio, openWith, PHONE } from "./studio.js";

test("a design is unique, or its other assemblies can be edited", async () => {
  const studio = await openWith("interlock/design", { grid: ["AAAA", "AB.A", "AA.."] });
  await studio.click("Is it unique?");
  await studio.expectStatus("Assemblies", /^Unique/);
  await studio.click("Close");
  await studio.drop("row.txt", "ABBCCC");
  await studio.expectSaved("interlock/design", { layers: [["ABBCCC"]] });
  await studio.click("Is it unique?");
  await studio.expectStatus("Assemblies", /Not unique.*3 ways, of which 3 come apart/);
  await studio.click("Edit assembly 3");
  await studio.expectSaved("interlock/design", { title: "Untitled, assembly 3" });
});

test("a problem opens as its assemblies, which can be played in turn", async () => {
  const studio = await openStudio("#interlock/play", PHONE);
  const square = ["##", "##"];
  await studio.drop("box.json", JSON.stringify({ target: [square, square], pieces: [{ layers: [["##"]], count: 4 }] }));
  await studio.expectStatus("Assemblies", /2 ways/);
  await studio.expectAccessible();
  await studio.page.getByRole("button", { name: /^Assembly 2 Level 1\.1\.1/ }).click();
  await studio.expectText("h1", /box, assembly 2/);
  await studio.click("Assemblies");
  await expect.poll(() => studio.page.locator("dialog .entry").count()).toBe(2);
});

test("a solved BurrTools problem opens in Play, and is counted with its optional cells", async () => {
  const studio = await openStudio("#interlock/play");
  await studio.drop(
    "row.xmpuzzle",
    `<puzzle version="2"><shapes><voxel x="3" y="1" z="1">+++</voxel><voxel x="1" y="1" z="1">#</voxel></shapes>
    <problems><problem><shapes><shape id="1" count="2"/></shapes><result id="0"/>
    <solutions><solution><assembly>0 0 0 0 1 0 0 0</assembly></solution></solutions></problem></problems></puzzle>`,
  );
  await studio.expectText("h1", /^row$/);
  await studio.click("Assemblies");
  await studio.expectStatus("Assemblies", /2 ways/);
  await studio.click("Close");
  await studio.click("Edit");
  await studio.click("Is it unique?");
  await studio.expectStatus("Assemblies", /2 ways/);
});
