// What is drawn on the grids.

import { readFileSync } from "node:fs";
import { CELL, cellsCovered, cellsNamed } from "./cells.js";
import { expect, sudoku, test } from "./fixtures.js";
import { AMBIGUOUS, CHAINS, puzzleFile, SINGLES, TRIPLES } from "./puzzles.js";
import { attributes, goToFirstStepWith, IN_PLACE, visible } from "./screen.js";

// It has chains that end in column 9.
const CHAIN_AT_THE_EDGE = "..6...2..9.......4243...896...591.....2.8.3..4..2.3..13.......7...9.7....1.4.8.2.";

/** Each text with its box, in the units of the drawing. */
const placedTexts = (locator) =>
  locator.evaluateAll((elements) =>
    elements.map((element) => {
      const { x, y, width } = element.getBBox();
      return { text: element.textContent, x, y, width };
    }),
  );

test("a diagnosis marks the cells that it names", async ({ page, solve }) => {
  for (const args of [[AMBIGUOUS], [AMBIGUOUS, SINGLES]]) {
    await solve(args);
    await expect(visible(page, ".problem p")).toHaveCount(2);
    const [fault, remedy] = (await visible(page, ".problem p").allTextContents()).map(cellsNamed);
    expect(fault.size).toBe(4);
    expect(await cellsCovered(page, ".board .fault")).toEqual(fault);
    expect(await cellsCovered(page, ".board .remedy")).toEqual(remedy);
    await expect(visible(page, ".board .fault, .board .remedy")).toHaveCount(2);
  }
});

test("alternative fixes are joined by or", async ({ page, solve }) => {
  for (const [language, joint] of Object.entries({ en: "or", de: "oder" })) {
    await solve([AMBIGUOUS], { language });
    const remedy = visible(page, ".problem p").nth(1);
    await expect(remedy).toHaveText(new RegExp(String.raw`r\dc\d=\d ${joint} r\dc\d=\d`));
  }
});

test("no sign leaves its grid", async ({ page, solve }) => {
  for (const puzzle of [CHAIN_AT_THE_EDGE, puzzleFile("practice/forcing-net.txt")]) {
    await solve([puzzle], { scripts: false });
    const signs = await placedTexts(visible(page, ".signs text"));
    expect(signs).not.toEqual([]);
    expect(Math.min(...signs.map(({ x }) => x))).toBeGreaterThanOrEqual(-2);
    expect(Math.max(...signs.map(({ x, width }) => x + width))).toBeLessThanOrEqual(9 * CELL + 2);
  }
});

test("the cells of a pattern have their letters and a way to spot them", async ({ page, solve }) => {
  await solve([puzzleFile("practice/xy-wing.txt")]);
  await goToFirstStepWith(page, ".board .name");
  await expect(visible(page, ".spot")).toHaveCount(1);
  const letters = await visible(page, ".board .name").allTextContents();
  expect(letters).toContain("P");
  expect(new Set(await visible(page, "figcaption .name").allTextContents())).toEqual(new Set(letters));
});

test("a line shows its cells and arrows", async ({ page, solve }) => {
  await solve([CHAINS]);
  await goToFirstStepWith(page, ".within dfn");
  const label = visible(page, ".within dfn").first();
  await label.click(IN_PLACE);
  await expect(visible(page, ".traced")).not.toHaveCount(0);
  const traced = await attributes(page.locator(".traced"), "data-line");
  expect(new Set(traced)).toEqual(new Set([await label.textContent()]));
  const line = await visible(page, ".within p:has(dfn)").first().textContent();
  expect(await cellsCovered(page, ".lit path")).toEqual(cellsNamed(line));
});

test("the keyboard points at lines", async ({ page, solve }) => {
  await solve([CHAINS]);
  await goToFirstStepWith(page, ".within dfn");
  const lines = await visible(page, ".spot, .argument p").filter({ hasText: /r\dc\d/ }).allTextContents();
  for (const [key, index] of [["ArrowDown", 0], ["ArrowDown", 1], ["Tab", 2], ["ArrowUp", 1]]) {
    await page.keyboard.press(key);
    await expect(visible(page, ":focus")).toHaveText([lines[index]]);
    expect(await cellsCovered(page, ".lit path")).toEqual(cellsNamed(lines[index]));
  }
});

test("the keyboard points at each move of a list", async ({ page, solve }) => {
  await solve([SINGLES]);
  await page.keyboard.press("ArrowRight");
  const cells = await attributes(visible(page, ".moves > g"), "data-cell");
  for (const index of [0, 1, 2]) {
    await page.keyboard.press("ArrowDown");
    expect(await cellsCovered(page, ".lit path")).toEqual(new Set([cells[index]]));
  }
});

test("every colour of a single is in the legend of its grid", async ({ page, solve }) => {
  const colours = (locator) =>
    locator.evaluateAll((elements) => elements.map((element) => getComputedStyle(element).color));
  for (const flags of [["--compare"], ["--order", "computer"]]) {
    await solve([...flags, SINGLES], { scripts: false });
    for (const figure of await visible(page, "figure:has(.moves)").all()) {
      const used = await colours(figure.locator(".moves > g"));
      const explained = await colours(figure.locator("figcaption b"));
      expect(new Set(used)).toEqual(new Set(explained));
    }
    await expect(visible(page, "figure .moves .wave")).not.toHaveCount(0);
  }
});

test("--compare leaves no half empty", async ({ page, solve }) => {
  const medium = readFileSync(puzzleFile("medium.txt"), "utf8").split("\n").slice(1, 5);
  let unmatched = 0;
  for (const puzzle of [SINGLES, TRIPLES, ...medium]) {
    await solve(["--compare", puzzle], { scripts: false });
    const comparisons = await visible(page, ".compared").all();
    expect(comparisons).not.toEqual([]);
    for (const comparison of comparisons) await expect(comparison.locator(".board")).toHaveCount(2);
    unmatched += await visible(page, "section:not(.compared):has(.moves) .idea").count();
  }
  expect(unmatched).toBeGreaterThan(0);
});

test("a drawing is a valid file with each digit in its cell", async ({ page, show }) => {
  await show("grid.svg", sudoku("show", "--format", "svg", SINGLES));
  await expect(page.locator("parsererror")).toHaveCount(0);
  const cells = Array(81).fill(".");
  for (const { text, x, y } of await placedTexts(visible(page, "text"))) {
    cells[9 * Math.floor(y / CELL) + Math.floor(x / CELL)] = text;
  }
  expect(cells.join("")).toBe(sudoku("show", "--format", "line", SINGLES).trim());
});
