// Killers on the screen and on paper.

import { cellName, cellsCovered } from "./cells.js";
import { expect, PHONE, test } from "./fixtures.js";
import { A4, LETTER, printed, puzzlesOn } from "./paper.js";
import { copies } from "./puzzles.js";
import { attributes, goToStep, pageWidth, visible } from "./screen.js";

const CAGES = "abcccdddeabfghdieejffghhikljmnnookklpmmqorrllpssqtruvvpwwqtruuvxxyqtzzAAyyyBBCCAA";
const SUMS = "11,11,15,13,17,11,14,14,9,10,18,23,14,13,13,13,13,21,10,20,15,16,11,7,26,16,10,9,12".split(",");
const KILLER = `${".".repeat(81)} cages=${CAGES} sums=${SUMS.join(",")}`;

function cageAt(row, column) {
  const label = CAGES[9 * (row - 1) + (column - 1)];
  return [...CAGES].flatMap((each, index) => (each === label ? [cellName(index)] : []));
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("every section shows all sums and has an address", async ({ page, solve }) => {
    await solve([KILLER]);
    const headings = await page.locator("h2").allTextContents();
    expect(headings).not.toEqual([]);
    const addresses = new Set();
    for (const heading of headings) {
      await expect(visible(page, "h2")).toHaveText([heading]);
      const sums = await visible(page, ".sums text").allTextContents();
      expect(sums.map((sum) => sum.replace(/^[+-]+/, ""))).toEqual(SUMS);
      expect(await pageWidth(page)).toBeLessThanOrEqual(PHONE.viewport.width);
      addresses.add(await page.evaluate(() => location.hash));
      await page.keyboard.press("ArrowRight");
    }
    expect(addresses.size).toBe(headings.length);
  });
});

test("each step that is cited can be reached", async ({ page, solve }) => {
  await solve([KILLER]);
  const cited = await page.locator("main a").evaluateAll((links) => links.map((link) => link.hash.slice(1)));
  expect(await attributes(page.locator("[id]"), "id")).toEqual(expect.arrayContaining(cited));
  const stepsOnCages = await attributes(page.locator("[data-step]"), "id");
  const [number] = cited.filter((id) => stepsOnCages.includes(id)).sort();
  await goToStep(page, number);
  await expect(visible(page, "p.now dfn")).toHaveText([number]);
});

test("--steps stops at each cage and lights it", async ({ page, solve }) => {
  await solve(["--steps", KILLER]);
  let cages = 0;
  for (let number = 1; number <= 20; number++) {
    await page.keyboard.press("ArrowRight");
    await expect(page).toHaveURL((url) => url.hash === `#${number}`);
    if ((await page.locator("g.now[data-step]").count()) === 0) continue;
    cages++;
    const [, row, column] = (await visible(page, "p.now").first().textContent()).match(/r(\d)c(\d)/);
    const lit = [...(await cellsCovered(page, ".lit path"))];
    expect(cageAt(row, column)).toEqual(expect.arrayContaining(lit));
    expect(lit).not.toEqual([]);
    await expect(visible(page, "g.now .cue")).not.toHaveCount(0);
  }
  expect(cages).toBeGreaterThan(0);
});

test("a sheet of six has their sums, their rule and their solutions", async ({ page, solve }) => {
  await solve(copies(6, KILLER));
  await expect(visible(page, ".puzzles .sums text")).toHaveText(copies(6, SUMS).flat());
  for (const paper of [LETTER, A4]) {
    const pages = await printed(page, paper);
    expect(puzzlesOn(pages)).toEqual([6, 6]);
    expect(pages[0]).toContain("cage");
  }
});
