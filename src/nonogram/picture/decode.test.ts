import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import sharp from "sharp";
import { describe, expect, onTestFinished, test } from "vitest";
import { bitPng, PICTURE, pixelArt, SLOW_SVG, svg } from "../../../test/support/images.js";
import { Random } from "../../core/random.js";
import { make } from "../index.js";
import { decodeImage } from "./decode.js";

const FORMATS = ["png", "jpeg", "gif", "webp", "avif", "tiff"];
const CORNER = '<path d="M4 4h8v8h8v8H4z"/>';
const CORNER_GOAL = [...Array(15).fill("#".repeat(15).padEnd(30, ".")), ...Array(15).fill("#".repeat(30))];

describe("a file", () => {
  test.each([
    ["a PNG of 16 bits", (image) => image.toColourspace("rgb16").png()],
    ["a grey PNG of 16 bits with opacity", (image) => image.toColourspace("grey16").ensureAlpha().png()],
    ["a JPEG", (image) => image.jpeg({ quality: 100 })],
    ["a grey, progressive JPEG", (image) => image.toColourspace("b-w").jpeg({ quality: 100, progressive: true })],
    ["a CMYK JPEG", (image) => image.toColourspace("cmyk").jpeg({ quality: 100 })],
    ["a GIF", (image) => image.gif()],
    ["a WebP", (image) => image.webp({ lossless: true })],
    ["an AVIF", (image) => image.avif({ lossless: true, effort: 0 })],
    ["a TIFF", (image) => image.tiff({ compression: "lzw" })],
  ])("is read as %s", async (_, save) => {
    const file = await save(pixelArt(16)).toBuffer();
    expect((await make(file, { threshold: 0.5 })).goal).toEqual(PICTURE);
  });

  test("is read as a PNG of one bit, interlaced or not", async () => {
    const bits = (text) => [0, Number.parseInt(text.replaceAll("#", "0").replaceAll(".", "1").padEnd(8, "0"), 2)];
    const interlaced = ["#", ".", "#", "#..", "##", "..", PICTURE[1], PICTURE[3]];
    expect((await make(bitPng(5, 4, Buffer.from(PICTURE.flatMap(bits))))).goal).toEqual(PICTURE);
    expect((await make(bitPng(5, 4, Buffer.from(interlaced.flatMap(bits)), true))).goal).toEqual(PICTURE);
  });

  test("may be an ArrayBuffer, and larger than one message from the decoder", async () => {
    const { buffer } = Uint8Array.from(await pixelArt(300).png().toBuffer());
    expect((await make(buffer)).goal).toEqual(PICTURE);
  });

  test.each(["gif", "webp"])("gives the first frame of an animated %s", async (format) => {
    const frames = await Promise.all([pixelArt(), pixelArt().flip()].map((frame) => frame.png().toBuffer()));
    const animation = sharp(frames, { join: { animated: true } }).toFormat(format, { lossless: true });
    expect((await make(await animation.toBuffer())).goal).toEqual(PICTURE);
  });

  test.each([
    ["jpeg", 3, ["#.###", "....#", "...##", ".####"]],
    ["jpeg", 8, ["...#", "#...", "#..#", "##.#", "####"]],
    ["png", 6, ["####", "#.##", "#..#", "...#", "#..."]],
    ["webp", 2, [".####", "...##", "....#", "#.###"]],
  ])("in %s with orientation %i is turned upright", async (format, orientation, goal) => {
    const file = pixelArt(16).withMetadata({ orientation }).toFormat(format, { quality: 100, lossless: true });
    expect((await make(await file.toBuffer(), { threshold: 0.5, maxWork: 0 })).goal).toEqual(goal);
  });
});

describe("an SVG", () => {
  test.each([
    ["only a small viewBox", svg(CORNER)],
    ["only a size", svg(CORNER, 'width="24" height="24"')],
    ["a huge size", svg(CORNER, 'width="900000" height="900000" viewBox="0 0 24 24"')],
    ["a long notice first", svg(CORNER, undefined, `\ufeff<?xml version="1.0"?>\n<!-- ${"<b> ".repeat(2000)}-->\n`)],
  ])("with %s is drawn large, and is not pixel art", async (_, file) => {
    expect((await make(file)).goal).toEqual(CORNER_GOAL);
  });

  test("keeps the proportions of a viewBox with fractions", async () => {
    const { width, height } = await decodeImage(svg("", 'viewBox="0 0 1.25 1"'));
    expect([width, height]).toEqual([1000, 800]);
  });

  test("loads what it holds itself, and no other file or address", async () => {
    const cover = '<rect xmlns="http://www.w3.org/2000/svg" id="cover" width="24" height="24"/>';
    const files = {
      "a.png": await pixelArt().png().toBuffer(),
      "a.svg": svg(cover),
      "a.xml": cover,
      "a.css": "rect { fill: black !important }",
    };
    const folder = mkdtempSync(join(tmpdir(), "gridwright-"));
    for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
    const requests = [];
    const server = createServer(({ url }, response) => {
      requests.push(url);
      response.end(files[url.slice(1)]);
    }).listen(0, "127.0.0.1");
    onTestFinished(() => {
      server.close();
      rmSync(folder, { recursive: true });
    });
    await once(server, "listening");
    const places = [folder, pathToFileURL(folder), `http://127.0.0.1:${server.address().port}`];
    const everywhere = (text) => places.map(text).join("");
    const isBlank = async (file) => (await decodeImage(file)).data.every((byte) => byte === 0);

    const held = `data:image/png;base64,${files["a.png"].toString("base64")}`;
    expect(await isBlank(svg(`<image href="${held}" width="24" height="24"/>`))).toBe(false);
    const links = everywhere(
      (place) => `<image href="${place}/a.png" width="24" height="24"/><use href="${place}/a.svg#cover"/>
        <include xmlns="http://www.w3.org/2001/XInclude" href="${place}/a.xml"><fallback/></include>
        <style>@import url("${place}/a.css");</style>
        <rect width="24" height="24" style="fill: url(${place}/a.svg#cover) none"/>`,
    );
    expect(await isBlank(svg(links))).toBe(true);
    const entities = everywhere((place, index) => `<!ENTITY e${index} SYSTEM "${place}/a.xml">`);
    const withEntities = svg("&e0;&e1;&e2;", undefined, `<!DOCTYPE svg [${entities}]>`);
    await expect(make(withEntities)).rejects.toMatchObject({ code: "syntax" });
    expect(requests).toEqual([]);
  });

  test("that takes minutes to draw ends with the budget", async () => {
    await expect(make(SLOW_SVG, { timeoutMs: 500 })).rejects.toMatchObject({ code: "timeout" });
    await expect(make(SLOW_SVG, { shouldStop: () => true })).rejects.toMatchObject({ code: "stopped" });
  });
});

describe("the decoder's processes", () => {
  const bar = (width) => svg(`<rect width="${width}" height="1"/>`, 'viewBox="0 0 100 1"');
  const widthOf = async (file) => (await decodeImage(file)).data.filter((byte) => byte === 255).length / 100;

  test("keep many images at once apart, past one that is broken and one that is stopped", async () => {
    const widths = Array.from({ length: 40 }, (_, index) => index + 1);
    const bad = Promise.allSettled([make(SLOW_SVG, { timeoutMs: 300 }), make(svg("<g>"))]);
    expect(await Promise.all(widths.map((width) => widthOf(bar(width))))).toEqual(widths);
    expect((await bad).map(({ reason }) => reason.code)).toEqual(["timeout", "syntax"]);
    expect(await widthOf(bar(7))).toBe(7);
  });

  test("do not keep a program from ending", async () => {
    await widthOf(bar(1));
    await expect.poll(() => process.getActiveResourcesInfo()).not.toContain("ProcessWrap");
  });
});

test("a large JPEG is scaled down as it is unpacked, and upright", async () => {
  const file = await pixelArt(500).withMetadata({ orientation: 6 }).jpeg().toBuffer();
  expect(await decodeImage(file)).toMatchObject({ width: 1600, height: 2000, isNotPixelArt: true });
});

describe("a bad image", () => {
  test.each([
    ["too many pixels", bitPng(10_000, 10_000, Buffer.of()), "too-large"],
    ["pixels missing", bitPng(8, 2, Buffer.of(0, 1)), "syntax"],
    ["an element left open", svg("<g>"), "syntax"],
    ["another format", Buffer.from("BM"), "unknown-format"],
    ["another root element", Buffer.from('<?xml version="1.0"?><puzzleset><svg/></puzzleset>'), "unknown-format"],
    ["no bytes", Buffer.of(), "unknown-format"],
  ])("with %s is refused", async (_, file, code) => {
    await expect(make(file)).rejects.toMatchObject({ name: "PuzzleError", code });
  });

  test.each([
    ["<g>\n", 3, "the <g> of line 2 has no end tag"],
    ["<rect width=3/>", 2, "the tag <rect> is cut short, or has an attribute without quotes"],
    ["<text>&nbsp;</text>", 2, 'XML has no "&nbsp;", so write the character itself'],
    ["<text>R & D</text>", 2, 'write "&" as "&amp;"'],
    ['<g a="1" a="2"/>', 2, 'the attribute "a" is given twice'],
    ['<g ink:a="1"/>', 2, 'the prefix "ink" needs an attribute "xmlns:ink"'],
    ["<text>]]></text>", 2, "the SVG is not valid XML"],
  ])("in SVG, with %j, is refused with its place and cause", async (content, line, cause) => {
    await expect(make(svg(`\n${content}`))).rejects.toMatchObject({
      line,
      column: expect.any(Number),
      message: `The image is broken: ${cause}.`,
    });
  });

  test.each(FORMATS)("in %s that is cut short is refused", async (format) => {
    const random = new Random(1);
    const noise = Buffer.from(Array.from({ length: 64 * 64 }, () => random.below(256)));
    const image = sharp(noise, { raw: { width: 64, height: 64, channels: 1 } });
    const file = await image.toFormat(format).toBuffer();
    await expect(make(file.subarray(0, 0.8 * file.length))).rejects.toMatchObject({
      code: "syntax",
      message: expect.stringContaining("cut short"),
    });
  });
});
