// Pages on paper.

import { expect, test } from "./fixtures.js";
import { A4, LETTER, printed, puzzlesOn } from "./paper.js";
import { AMBIGUOUS, copies, NESTED, SINGLES, TRIPLES } from "./puzzles.js";

const letters = (text) => text.replace(/[^\p{L}\p{N}_]/gu, "");

test("no heading is stranded at the foot of a page", async ({ page, solve }) => {
  for (const args of [
    ["--compare", SINGLES],
    ["--compare", TRIPLES],
    ["--compare", "--steps", SINGLES],
    ["--steps", TRIPLES],
    [NESTED],
  ]) {
    await solve(args);
    const headings = (await page.locator("h2, h3").allTextContents()).map(letters);
    expect(headings).not.toEqual([]);
    for (const text of [...(await printed(page, LETTER)), ...(await printed(page, A4))]) {
      const stranded = headings.filter((heading) => letters(text).endsWith(heading));
      expect(stranded, `${args.join(" ")}\n${text}`).toEqual([]);
    }
  }
});

test("the folds of a trial open for print only", async ({ page, solve }) => {
  await solve([NESTED]);
  const foldedLines = page.locator("details:not([open]) p:last-child");
  const folded = await foldedLines.allTextContents();
  const text = letters((await printed(page, LETTER, "-raw")).join(""));
  expect(text).toContain(letters(folded[0]));
  expect(text).not.toContain(letters(await page.locator("summary").first().textContent()));
  await expect(foldedLines).toHaveText(folded);
});

test("a sheet prints six puzzles or twelve solutions to a page", async ({ page, solve }) => {
  await solve([AMBIGUOUS, ...copies(13, SINGLES)]);
  for (const paper of [LETTER, A4]) expect(puzzlesOn(await printed(page, paper))).toEqual([6, 6, 2, 12, 1]);
});

test("a sheet has as many to a page as asked below a long title", async ({ page, solve }) => {
  const title = "Sudoku for the last lesson before the holidays, ".repeat(2);
  for (const count of [1, 2, 6, 12, 20]) {
    const flags = ["--title", title, "--per-page", `${count}`, "--no-solutions"];
    await solve([...flags, ...copies(count + 1, SINGLES)]);
    for (const paper of [LETTER, A4]) expect(puzzlesOn(await printed(page, paper))).toEqual([count, 1]);
  }
});
