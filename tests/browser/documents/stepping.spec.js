// Moving through a walkthrough.

import { copyFileSync } from "node:fs";
import { expect, PHONE, sudoku, test } from "./fixtures.js";
import { CHAINS, NESTED, SINGLES, TRIPLES } from "./puzzles.js";
import {
  attributes,
  goToFirstStepWith,
  IN_PLACE,
  pageWidth,
  scrollTo,
  settle,
  uncovered,
  visible,
} from "./screen.js";

const expectAddress = (page, hash) => expect(page).toHaveURL((url) => url.hash === hash);

test("keys and buttons lead through a chain to the solution", async ({ page, solve }) => {
  await solve([CHAINS]);
  const headings = await page.locator("h2").allTextContents();
  const shown = visible(page, "h2");
  let chains = 0;
  for (const [index, heading] of headings.entries()) {
    await expect(shown).toHaveText([heading]);
    if (/chain/i.test(heading)) {
      chains++;
      expect(await visible(page, ".board .arrows path").count()).toBeGreaterThan(2);
      await expect(visible(page, ".board .cross")).not.toHaveCount(0);
    }
    // At the end the button is marked as disabled, and a click on it must do nothing.
    if (index % 2) await page.locator("#next").click({ ...IN_PLACE, force: index === headings.length - 1 });
    else await page.keyboard.press("ArrowRight");
  }
  expect(chains).toBeGreaterThan(0);
  await expect(shown).toHaveText(["Solution"]);
  await expect(visible(page, "[role=status]")).toHaveText(["Solution"]);
  const readAloud = await visible(page, ".board").first().getAttribute("aria-label");
  expect(readAloud.replace(/Row \d|\D/g, "")).toBe(sudoku("solve", "--format", "line", CHAINS).trim());

  await page.keyboard.press("ArrowLeft");
  await page.locator("#back").click(IN_PLACE);
  await expect(shown).toHaveText([headings.at(-3)]);
  await page.keyboard.press("Enter");
  await expect(shown).toHaveText([headings.at(-4)]);
  await page.keyboard.press("Home");
  await page.keyboard.press("ArrowLeft");
  await expect(shown).toHaveText(["The puzzle"]);
  await page.keyboard.press("End");
  await expect(shown).toHaveText(["Solution"]);
  await page.locator("#all").click(IN_PLACE);
  await expect(shown).toHaveText(headings);
});

test("--steps plays one single at a time", async ({ page, solve }) => {
  await solve(["--steps", SINGLES]);
  for (let number = 1; number <= 53; number++) {
    await page.keyboard.press("ArrowRight");
    await expect(visible(page, ".moves .order").last()).toHaveText(`${number}`);
    const cell = await visible(page, "g.now").getAttribute("data-cell");
    await expect(visible(page, "p.now")).toHaveText(new RegExp(`^${cell} = `));
  }
  await page.keyboard.press("ArrowRight");
  await expect(visible(page, "h2")).toHaveText(["Solution"]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("no page needs sideways scrolling", async ({ page, solve }) => {
    for (const args of [[CHAINS], [NESTED], ["--compare", SINGLES], [SINGLES, TRIPLES]]) {
      for (const scripts of [true, false]) {
        await solve(args, { scripts, language: "de" });
        expect(await pageWidth(page)).toBeLessThanOrEqual(PHONE.viewport.width);
        const widths = await visible(page, ".board").evaluateAll((all) => all.map((it) => it.clientWidth));
        expect(widths).not.toEqual([]);
        expect(Math.min(...widths)).toBeGreaterThan(280);
        for (const control of await visible(page, "button, select").all()) {
          const { x, width, height } = await control.boundingBox();
          expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
          expect(x).toBeGreaterThanOrEqual(0);
          expect(x + width).toBeLessThanOrEqual(PHONE.viewport.width);
        }
      }
    }
  });
});

test("without scripts all is shown in order", async ({ page, solve }) => {
  await solve([CHAINS], { scripts: false });
  await expect(visible(page, "h2")).toHaveText(await page.locator("h2").allTextContents());
  const tops = await visible(page, "section").evaluateAll((all) => all.map((section) => section.offsetTop));
  expect(tops.length).toBeGreaterThan(1);
  expect(tops).toEqual([...new Set(tops)].sort((a, b) => a - b));
  await expect(visible(page, "nav, .help")).toHaveCount(0);
});

test("a file name stays text", async ({ page, solve }, testInfo) => {
  const name = '<em id="a">&amp;.txt';
  copyFileSync(SINGLES, testInfo.outputPath(name));
  await solve([testInfo.outputPath(name)]);
  await expect(visible(page, "h1")).toHaveText([`Sudoku, step by step: ${name}`]);
  expect(await page.title()).toContain(name);
  await expect(visible(page, "em")).toHaveCount(0);
});

test("the address has the number of the step", async ({ page, solve }) => {
  await solve(["--steps", TRIPLES]);
  const steps = await page.locator(".moves > g, .argument").count();
  for (let number = 1; number <= steps; number++) {
    await page.keyboard.press("ArrowRight");
    await expectAddress(page, `#${number}`);
    const onGrid = await visible(page, "g.now .order").allTextContents();
    const inHeading = (await visible(page, "h2").textContent()).match(/(?<=step )\d+/g);
    expect(onGrid.length ? onGrid : inHeading).toEqual([`${number}`]);
  }
  await page.keyboard.press("ArrowRight");
  await expectAddress(page, "#end");
});

test("a stage has the address of its first move", async ({ page, solve }) => {
  await solve([SINGLES]);
  for (let stage = 1; stage <= 2; stage++) {
    await page.keyboard.press("ArrowRight");
    await expectAddress(page, `#${await visible(page, ".order").first().textContent()}`);
  }
});

const LOW_WINDOW = { viewport: { width: 1280, height: 400 } };
for (const [place, screen] of Object.entries({ "in a low window": LOW_WINDOW, "on a phone": PHONE })) {
  test.describe(place, () => {
    test.use(screen);

    test("a link to a move scrolls to it", async ({ page, solve }) => {
      for (const flags of [[], ["--steps"], ["--compare"]]) {
        await solve([...flags, SINGLES], { address: "#52" });
        await expect(visible(page, "g.now .order")).toHaveText(["52"]);
        const cell = await visible(page, "g.now").getAttribute("data-cell");
        expect((await uncovered(page, ".lines .now")).join("")).toMatch(new RegExp(`^${cell}`));
      }
    });
  });
}

test("a cited step is a link and the browser leads back", async ({ page, solve }) => {
  await solve([NESTED]);
  const targets = await page.locator("a").evaluateAll((links) => links.map((link) => link.hash.slice(1)));
  expect(await attributes(page.locator("[id]"), "id")).toEqual(expect.arrayContaining(targets));
  await goToFirstStepWith(page, ".argument a");
  const citing = await visible(page, "h2").allTextContents();
  const link = visible(page, ".argument a").first();
  const cited = await link.textContent();
  await link.click();
  await expect(visible(page, "h2")).toHaveText(new RegExp(String.raw`step ${cited}\b`));
  await page.goBack();
  await expect(visible(page, "h2")).toHaveText(citing);
});

test("Next under Show all goes on from where the reader is", async ({ page, solve }) => {
  await solve([TRIPLES]);
  const headings = await page.locator("h2").allTextContents();
  const sections = page.locator("section");
  await page.locator("#all").click(IN_PLACE);
  for (const [index, button, goal] of [[5, "#next", 6], [2, "#back", 1]]) {
    await scrollTo(sections.nth(index), "start");
    await page.evaluate(() => scrollBy(0, 60));
    await page.locator(button).click(IN_PLACE);
    await settle(page);
    expect((await uncovered(page, "h2"))[0]).toBe(headings[goal]);
  }
  await scrollTo(sections.nth(3), "start");
  await page.locator("#all").click(IN_PLACE);
  await expect(visible(page, "h2")).toHaveText([headings[3]]);
});
