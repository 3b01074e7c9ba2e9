// The studio in the system's Firefox, which Playwright cannot drive.
import puppeteer from "puppeteer-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { DESKTOP, findBrowser, serveStudio } from "./browser.js";

let browser = null;
let server = null;

beforeAll(async () => {
  const executablePath = findBrowser("FIREFOX", ["firefox-esr", "firefox"]);
  const extraPrefsFirefox = { "dom.serviceWorkers.enabled": false };
  const options = {
    extraPrefsFirefox,
    browser: "firefox",
    executablePath,
    defaultViewport: DESKTOP.viewport,
    timeout: 0,
  };
  [browser, server] = await Promise.all([puppeteer.launch(options), serveStudio()]);
}, 120_000);

afterAll(async () => {
  server.stop();
  await browser.close();
});

/** A first visit, as Puppeteer's page. The test fails if the page throws. */
export async function openInFirefox(fragment = "") {
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.stack));
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  await page.goto(server.address + fragment);
  await page.waitForSelector("main");
  return page;
}

/** What the elements that a selector finds come to say. */
export function expectText(page, selector, pattern) {
  const text = () => page.$$eval(selector, (elements) => elements.map(({ textContent }) => textContent).join("\n"));
  return expect.poll(text, { timeout: 60_000 }).toMatch(pattern);
}

export function dropInFirefox(page, name, content) {
  return page.evaluate(
    (fileName, base64) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.fromBase64(base64)], fileName));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    name,
    Buffer.from(content).toString("base64"),
  );
}
