import { expect, test } from "vitest";
import { parse } from "../../src/nonogram/index.js";
import { pictures } from "../../src/pictures/index.js";
import { workspace } from "./command.js";

test("a file holds every picture, in order and with all its fields", () => {
  const { run, read } = workspace();
  expect(run("nonogram pictures -o all.json")).toEqual({ status: 0, stdout: "", stderr: "" });
  expect(JSON.parse(read("all.json"))).toMatchObject(pictures);
});

test("the filters apply together, and the files of a folder keep their credits", () => {
  const { run, read, list } = workspace();
  expect(run("nonogram pictures --theme sea --grade hard --to non -o sea/").status).toBe(0);
  const wanted = pictures.filter(({ theme, grade }) => theme === "sea" && grade === "hard");
  const names = wanted.map((_, index) => (index === 0 ? "pictures.non" : `pictures-${index + 1}.non`));
  expect(list("sea")).toEqual(names.toSorted());
  expect(names.flatMap((name) => parse(read(`sea/${name}`)))).toMatchObject(
    wanted.map(({ title, copyright, license, rows, columns }) => ({ title, copyright, license, rows, columns })),
  );
});

test("an unknown theme is refused with the list of themes", () => {
  const { run, list } = workspace();
  expect(run("nonogram pictures --theme cars -o cars.json")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("animals, birds-and-bugs"),
  });
  expect(list()).toEqual([]);
});
