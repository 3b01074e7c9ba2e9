import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { describe, expect, onTestFinished, test } from "vitest";
import { serveStudio } from "../support/browser.js";
import { linkTo, openStudio, openWith, StudioDriver } from "./studio.js";

const PLAY = "nonogram/play";
const CORNER = { title: "Corner", goal: ["##", "#."] };

async function begunGame(options) {
  const studio = await openWith(PLAY, CORNER, options);
  await studio.board.click([0, 0]);
  await studio.expectSaved(PLAY, { marks: ["#?", "??"] });
  return studio;
}

async function expectGameIntact(studio) {
  await studio.expectText("h1", /^Corner$/);
  await studio.board.hover([0, 0]);
  await studio.expectText(".readout", /^filled/i);
}

describe("saves", () => {
  test("work survives a reload that comes at once, and a link is not opened over it", async () => {
    const studio = await openWith(PLAY, CORNER);
    await studio.board.click([0, 0]);
    await studio.reload();
    await expectGameIntact(studio);
  });

  test("work that another puzzle replaces can be resumed, and is deleted only on request", async () => {
    const studio = await begunGame();
    for (const example of [/^Cat/, /^Toadstool/]) {
      await studio.click("Open");
      await studio.click(example);
      await studio.expectText("h1", example);
    }
    await studio.board.click([0, 0]);
    await studio.reload();
    await studio.click("Open");
    await studio.expectText(".list .entry", /^Corner, 2 × 2[^\n]*$/);
    await studio.click(/^Corner/);
    await expectGameIntact(studio);
    await studio.click("Open");
    await studio.click(/^Delete Toadstool/);
    studio.page.once("dialog", (question) => question.accept());
    await studio.page.getByText("Deleted work").click();
    await studio.click("Delete it all for good");
    expect(await studio.page.evaluate(() => localStorage.length)).toBe(1);
  });

  test("two tabs on one piece of work keep in step", async () => {
    const studio = await begunGame();
    const other = new StudioDriver(await studio.page.context().newPage(), studio.address);
    await other.go(`#${PLAY}`);
    await other.board.click([0, 1]);
    await studio.board.hover([0, 1]);
    await studio.expectText(".readout", /^filled/i);
  });

  test("full storage gives a message, and leaves the work and its last save alone", async () => {
    const studio = await begunGame();
    await studio.page.evaluate(() => {
      for (let size = 2 ** 23, key = 0; size >= 1; ) {
        try {
          localStorage.setItem(String(key++), "x".repeat(size));
        } catch {
          size /= 2;
        }
      }
    });
    await studio.drop("big.json", JSON.stringify({ title: "Big", goal: Array(30).fill("#".repeat(30)) }));
    await studio.expectMessage(/not being saved/);
    await studio.expectText("h1", /Big/);
    await studio.reload();
    await expectGameIntact(studio);
  });

  test("an undo does not bring back an old copy of what another tab has worked on", async () => {
    const studio = await begunGame();
    const other = new StudioDriver(await studio.page.context().newPage(), studio.address);
    await other.go(linkTo(PLAY, { title: "Other", goal: ["#."] }));
    await other.expectText("h1", /Other/);
    await studio.board.click([0, 1]);
    await expect.poll(() => other.button("Undo").isDisabled()).toBe(true);
  });

  test("a puzzle that was begun goes on where it was left", async () => {
    const studio = await begunGame();
    await studio.drop("other.json", '{"title":"Other","goal":["#."]}');
    await studio.expectText("h1", /Other/);
    await studio.go(linkTo(PLAY, CORNER));
    await expectGameIntact(studio);
  });

  test("the studio works where storage is switched off", async () => {
    const setUp = (context) =>
      context.addInitScript(() => {
        const get = () => {
          throw new DOMException("Denied", "SecurityError");
        };
        Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
      });
    const studio = await openStudio(`#${PLAY}`, { setUp });
    await studio.board.click([0, 0]);
    await studio.expectMessage(/not being saved/);
    await studio.drop("other.json", '{"title":"Other","goal":["#."]}');
    await studio.expectText("h1", /Other/);
    await studio.click("Open");
    await studio.click(/^Boat, 10/);
    await studio.board.hover([0, 0]);
    await studio.expectText(".readout", /^filled/);
  });

  test.each([
    ["a newer release's", (save) => JSON.stringify({ ...save, version: 2 }), /newer release/],
    ["a truncated", (save) => JSON.stringify(save).slice(0, 40), /damaged/],
    ["a misshapen", (save) => JSON.stringify({ ...save, state: { ...save.state, marks: ["#"] } }), /damaged/],
  ])("%s save gives a message, and is not overwritten", async (_, spoil, message) => {
    const studio = await begunGame();
    const [[key, save]] = await studio.page.evaluate(() => Object.entries(localStorage));
    const spoilt = spoil(JSON.parse(save));
    await studio.page.evaluate((entry) => localStorage.setItem(...entry), [key, spoilt]);
    await studio.reload();
    await studio.expectMessage(message);
    await studio.board.click([0, 0]);
    await studio.expectSaved(PLAY, { puzzle: { title: "Boat" } });
    expect(await studio.page.evaluate((name) => localStorage.getItem(name), key)).toBe(spoilt);
  });
});

describe("links", () => {
  test("one opens the puzzle for somebody else, and for play it leaves out the picture", async () => {
    const link = await (await begunGame()).shareLink();
    expect(link).toMatch(/^#nonogram\/play\?v=1&data=[\w-]+$/);
    const held = JSON.parse(gunzipSync(Buffer.from(link.split("data=")[1], "base64url")));
    expect(held).toEqual({ version: 1, title: "Corner", rows: [[2], [1]], columns: [[2], [1]] });
    await (await openStudio(link)).expectText("h1", /^Corner$/);
  });

  test.each([
    ["cut short", linkTo(PLAY, { goal: ["#"] }).slice(0, -6), /damaged or cut short/],
    ["of a newer version", linkTo(PLAY, { goal: ["#"] }).replace("v=1", "v=2"), /newer release/],
    ["with a bad puzzle", linkTo(PLAY, { rows: [[-1]], columns: [[1]] }), /Row 1, block 1/],
    ["of an unknown family", linkTo("sudoku/play", {}), /does not know/],
    [
      "that unpacks to too much",
      `#${PLAY}?v=1&data=${gzipSync(Buffer.alloc(2 ** 26 + 1)).toString("base64url")}`,
      /64 MB/,
    ],
  ])("one %s gives a message, and leaves the work alone", async (_, link, message) => {
    const studio = await begunGame();
    await studio.go(link);
    await studio.expectMessage(message);
    await expectGameIntact(studio);
  });
});

describe("files", () => {
  test("a bad one is named with its place, and leaves the work alone", async () => {
    const studio = await begunGame();
    await studio.drop("bad.non", "width 2\nheight 1\nrows\n1,x?\ncolumns\n1\n1\n");
    await studio.expectMessage(/Cannot open bad.non, line 4/);
    await studio.drop("broken.png", Buffer.from("\x89PNG\r\n\x1a\nnonsense", "latin1"));
    await studio.expectMessage(/Cannot open broken.png: The image is broken/);
    await expectGameIntact(studio);
  });

  test("one with several puzzles offers a choice", async () => {
    const studio = await openStudio();
    await studio.drop("two.jsonl", `{"goal":["#"]}\n${JSON.stringify(CORNER)}\n`);
    await studio.click(/^2\. Corner, 2 × 2/);
    await studio.expectText("h1", /^Corner$/);
  });

  test("text from a file stays text", async () => {
    const markup = `<img src=x onerror="document.title='run'"><b>`;
    const studio = await openStudio();
    const puzzle = { title: markup, author: markup, copyright: markup, colors: { r: { name: markup } }, goal: ["#r"] };
    await studio.drop("markup.json", JSON.stringify(puzzle));
    await studio.expectText("h1", /^<img src=x/);
    await studio.drop("<b>.json", "{");
    await studio.expectMessage(/Cannot open <b>\.json/);
    expect(await studio.page.locator("b, [onerror]").count()).toBe(0);
  });

  test("one for another family leads there", async () => {
    const studio = await openStudio();
    await studio.drop("maze.txt", readFileSync("examples/interlock/maze.txt"));
    await studio.expectStatus("Verdict", /Level 8/);
    await studio.drop("board.json", '{"board": ["##"]}');
    await studio.expectStatus("Turn", /Start at any/);
    await studio.drop("corner.json", JSON.stringify(CORNER));
    await studio.expectText("h1", /^Corner$/);
  });

  test("if the command's file reads as several kinds of puzzle, the user says which", async () => {
    const { address, stop } = await serveStudio(["examples/magic-board/key.txt"]);
    onTestFinished(stop);
    const studio = await openStudio("", { address });
    await studio.click("Magic Board");
    await studio.expectStatus("Turn", /22 left/);
  });

  test("the command's file is opened", async () => {
    const { address, stop } = await serveStudio(["examples/nonogram/lighthouse.non"]);
    onTestFinished(stop);
    await (await openStudio("", { address })).expectText("h1", /^Lighthouse$/);
  });
});

test.for([
  ["", /Today’s puzzle/, "home"],
  [`#${PLAY}`, /10 × 10 · easy/, "worker"],
])(
  "the files work from a plain host under any path, and a first screen at '%s' is under 150 kB gzipped",
  async ([fragment, text, part], { annotate }) => {
    const types = { ".js": "text/javascript", ".css": "text/css", ".html": "text/html", ".svg": "image/svg+xml" };
    const sizes = new Map();
    const host = createServer(({ url }, response) => {
      const name = url.replace("/some/where/", "") || "index.html";
      const content = readFileSync(`dist/studio/${name}`);
      sizes.set(name, gzipSync(content).length);
      response.writeHead(200, { "Content-Type": types[extname(name)] }).end(content);
    });
    await once(host.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void host.close());
    const studio = await openStudio(fragment, { address: `http://127.0.0.1:${host.address().port}/some/where/` });
    await studio.expectText("main", text);
    expect([...sizes.keys()].join()).toContain(part);
    const bytes = [...sizes.values()].reduce((sum, size) => sum + size);
    await annotate(`${bytes} bytes gzipped`);
    expect(bytes).toBeLessThan(150_000);
  },
);

test("a first load that is stopped can be tried again", async () => {
  const setUp = (context) => context.route("**/worker-*.js", () => undefined, { times: 1 });
  const studio = await openStudio(`#${PLAY}`, { setUp, isAwaited: false });
  await studio.click("Stop");
  await studio.click("Try again");
  await studio.expectText("h1", /Boat/);
});

test("a part that can no longer be fetched gives a message, and play goes on", async () => {
  const studio = await begunGame();
  await studio.page.context().route("**/*.js", (route) => route.abort());
  await studio.field("Kind of puzzle").selectOption("Interlock");
  await studio.expectMessage(/still being served/);
  await expectGameIntact(studio);
});

test("the theme follows the system until it is switched, and the choice is kept", async () => {
  const studio = await openStudio(`#${PLAY}`, { colorScheme: "dark" });
  expect(await studio.board.colorsAt([1, 1])).toHaveProperty(["#20262d"]);
  await studio.click("Light theme");
  await studio.reload();
  expect(await studio.board.colorsAt([1, 1])).toHaveProperty(["#ffffff"]);
});
