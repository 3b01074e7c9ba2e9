import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import {
  BoardDriver,
  DESKTOP,
  dropFile,
  LIGHTEST_CHROMIUM,
  launchBrowser,
  linkTo,
  seriousViolations,
  serveStudio,
} from "../support/browser.js";

export { linkTo, PHONE } from "../support/browser.js";

let browser = null;
let server = null;

beforeAll(async () => {
  [browser, server] = await Promise.all([launchBrowser(LIGHTEST_CHROMIUM), serveStudio()]);
});

afterAll(async () => {
  server.stop();
  await browser.close();
});

export function tempFile(name, content) {
  const folder = mkdtempSync(join(tmpdir(), "gridwright-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

/** A first visit, by default to Play. The test fails if the page throws, or asks for anything from elsewhere. */
export async function openStudio(
  fragment = "#nonogram",
  { address = server.address, setUp, isAwaited = true, ...device } = {},
) {
  const context = await browser.newContext({ ...DESKTOP, serviceWorkers: "block", ...device });
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error().stack));
  context.on("console", (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
  context.on("request", (request) => {
    const url = request.url().replace(/^blob:/, "");
    if (!url.startsWith("data:") && new URL(url).origin !== new URL(address).origin) faults.push(url);
  });
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  await setUp?.(context);
  const studio = new StudioDriver(await context.newPage(), address);
  await (isAwaited ? studio.go(fragment) : studio.page.goto(address + fragment));
  return studio;
}

/** The studio with a puzzle open in a view. */
export async function openWith(route, puzzle, options) {
  const studio = await openStudio(linkTo(route, puzzle), options);
  await expect.poll(() => studio.saved(route)).toBeDefined();
  return studio;
}

export class StudioDriver {
  constructor(page, address) {
    this.page = page;
    this.address = address;
    this.board = new BoardDriver(page);
  }

  async go(fragment) {
    await this.page.goto(this.address + fragment);
    const view = /^#[\w-]+\/\w+/.exec(fragment)?.[0];
    await this.page.locator(view && !fragment.includes("?") ? `nav a[aria-current][href="${view}"]` : "main").waitFor();
  }

  async reload() {
    await this.page.reload();
    await this.page.locator("main").waitFor();
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  click(name) {
    return this.button(name).click();
  }

  pick(name) {
    return this.page.getByRole("radio", { name, exact: true }).last().check();
  }

  field(name) {
    return this.page.getByLabel(name, { exact: true });
  }

  async setNumber(name, value) {
    await this.field(name).last().fill(String(value));
    await this.field(name).last().press("Tab");
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  drop(name, content) {
    return dropFile(this.page, tempFile(name, content));
  }

  /** The view's work, as it was last saved. */
  saved(route) {
    return this.page.evaluate((prefix) => {
      const id = sessionStorage.getItem(prefix);
      return id ? JSON.parse(localStorage.getItem(prefix + id))?.state : undefined;
    }, `gridwright:${route}:`);
  }

  expectSaved(route, state) {
    return expect.poll(() => this.saved(route)).toMatchObject(state);
  }

  /** What a region with that name says, once it is up to date. */
  expectStatus(name, pattern) {
    const status = this.page
      .getByRole("status", { name, exact: true })
      .and(this.page.locator(":not([aria-busy=true])"));
    return expect.poll(async () => (await status.allTextContents()).join()).toMatch(pattern);
  }

  expectText(selector, pattern) {
    return expect.poll(async () => (await this.page.locator(selector).allTextContents()).join("\n")).toMatch(pattern);
  }

  expectMessage(pattern) {
    return this.expectText(".message", pattern);
  }

  async download(button) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.click(button)]);
    return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
  }

  async shareLink() {
    await this.click("Share");
    await expect.poll(() => this.field("Link").inputValue()).toContain("#");
    return new URL(await this.field("Link").inputValue()).hash;
  }

  /** No serious finding by axe, and nothing wider than the screen. */
  async expectAccessible() {
    // All the candidates for a picture take long on a busy machine.
    await expect.poll(() => this.page.locator("[aria-busy=true]").count(), { timeout: 60_000 }).toBe(0);
    expect(await seriousViolations(this.page)).toEqual([]);
    expect(await this.page.evaluate(() => document.documentElement.scrollWidth)).toBe(this.page.viewportSize().width);
  }
}
