import { expect, test } from "vitest";
import { PICTURE_FILES } from "./picture-files.js";

test("every picture is an equal share of the progress", async () => {
  async function* cut() {
    yield { text: "", line: 1, number: 1 };
  }
  const shares = [];
  for await (const { share } of PICTURE_FILES.tasks(["a.png", "b.png", "c.png", "d.png"], {}, cut)) shares.push(share);
  expect(shares).toEqual([0.25, 0.5, 0.75, 1]);
});
