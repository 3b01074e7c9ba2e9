import { test } from "vitest";
import { openStudio, PHONE } from "./studio.js";

const FAMILIES = ["nonogram", "interlock", "magic-board"];
const SCREENS = [
  ["a light desktop", {}],
  ["a dark phone", { ...PHONE, colorScheme: "dark" }],
];

for (const family of FAMILIES) {
  test.each(SCREENS)(`every view and dialog of ${family}, on %s`, async (_, device) => {
    const studio = await openStudio(`#${family}`, device);
    for (const view of await studio.page.locator("nav a").evaluateAll((links) => links.map((link) => link.hash))) {
      await studio.go(view);
      await studio.expectAccessible();
      await studio.click("Open");
      await studio.page.locator(".tile").nth(1).click();
      await studio.page.locator("dialog").waitFor({ state: "detached" });
      await studio.expectAccessible();
    }
    for (const dialog of ["Open", "Export", "Share", "Help"]) {
      await studio.click(dialog);
      await studio.page.locator("dialog[open]").waitFor();
      await studio.expectAccessible();
      await studio.press("Escape");
    }
  });
}
