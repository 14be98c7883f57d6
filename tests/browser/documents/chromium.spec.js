// Only Chromium can be asked for print media, a dark scheme and its accessibility tree.

import { expect, test } from "./fixtures.js";
import { printed } from "./paper.js";
import { CHAINS, SINGLES } from "./puzzles.js";
import { visible } from "./screen.js";

const WHITE = "rgb(255, 255, 255)";

test("print has everything dark on white without controls", async ({ page, solve }) => {
  await solve(["--steps", SINGLES]);
  await page.keyboard.press("ArrowRight");
  await page.emulateMedia({ media: "screen", colorScheme: "dark" });
  await expect(page.locator("body")).not.toHaveCSS("background-color", WHITE);
  await page.emulateMedia({ media: "print", colorScheme: "dark" });
  await expect(page.locator("body")).toHaveCSS("background-color", WHITE);
  await expect(visible(page, "h2")).toHaveText(await page.locator("h2").allTextContents());
  await expect(visible(page, ".moves .order")).toHaveCount(53);
  await expect(visible(page, "nav, .help, .lit, .cue")).toHaveCount(0);
  expect((await printed(page)).length).toBeLessThanOrEqual(4);
});

test("a screen reader gets a name for every picture and control", async ({ context, page, solve }) => {
  await solve([CHAINS]);
  // The browser's own tree, where getByRole would give Playwright's estimate of it.
  const devTools = await context.newCDPSession(page);
  const { nodes } = await devTools.send("Accessibility.getFullAXTree");
  const exposed = nodes.filter((node) => ["image", "button", "combobox"].includes(node.role?.value));
  expect(exposed.filter((node) => node.name.value)).toHaveLength(5);
  expect(exposed).toHaveLength(5);
});
