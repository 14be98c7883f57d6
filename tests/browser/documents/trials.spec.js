// A trial with cases within cases.

import { test as base, expect, PHONE } from "./fixtures.js";
import { NESTED } from "./puzzles.js";
import { goToFirstStepWith, scrollTo, uncovered, visible } from "./screen.js";

const DEEP_CASE = ".case .case .case";

const test = base.extend({
  openTrial: async ({ page, solve }, use) => {
    await use(async (...flags) => {
      await solve([...flags, NESTED]);
      await goToFirstStepWith(page, DEEP_CASE);
    });
  },
});

/** The text of every match, shown or not. There must be one. */
async function texts(page, selector) {
  await expect(page.locator(selector)).not.toHaveCount(0);
  return page.locator(selector).allTextContents();
}

test("it reads as an outline whose moves unfold", async ({ page, openTrial }) => {
  await openTrial();
  const outline = await visible(page, ".argument p").count();
  expect(2 * outline).toBeLessThan(await page.locator(".shown .argument p").count());
  for (const kept of [".case > p", "p:has(dfn .wrong)"]) {
    await expect(visible(page, `.trial ${kept}`)).toHaveText(await texts(page, `.shown .trial ${kept}`));
  }
  const fold = visible(page, "summary").first();
  await fold.click();
  const moves = Number.parseInt(await fold.textContent());
  await expect(visible(page, ".argument p")).toHaveCount(outline + moves);
});

test("--steps and a page without scripts show the whole proof", async ({ page, openTrial, solve }) => {
  await openTrial("--steps");
  await expect(visible(page, ".argument p")).toHaveText(await texts(page, ".shown .argument p"));
  await solve([NESTED], { scripts: false });
  await expect(visible(page, ".argument p")).toHaveText(await texts(page, ".argument p"));
});

for (const [place, screen] of Object.entries({ "on a desktop": {}, "on a phone": PHONE })) {
  test.describe(place, () => {
    test.use(screen);

    test("open suppositions stay in view", async ({ page, openTrial }) => {
      await openTrial("--steps");
      await page.locator(`.shown ${DEEP_CASE} details`).evaluateAll((folds) => {
        const longest = folds.reduce((a, b) => (a.children.length < b.children.length ? b : a));
        longest.classList.add("here");
      });
      await scrollTo(page.locator(".here > :last-child"), "start");
      const supposed = await texts(page, ".case:has(.here) > p");
      expect(supposed.length).toBeGreaterThan(2);
      expect(await uncovered(page, ".case:has(.here) > p")).toEqual(supposed);
      expect(await uncovered(page, ".here > :last-child")).toHaveLength(1);
    });
  });
}

test.describe("in a low window", () => {
  test.use({ viewport: { width: 1280, height: 500 } });

  test("the keyboard never points at a hidden line", async ({ page, openTrial }) => {
    await openTrial();
    const down = (await visible(page, ".text [tabindex]").allTextContents()).slice(0, 31);
    const up = down.slice(0, -1).reverse();
    expect(up).not.toEqual([]);
    for (const [key, lines] of Object.entries({ ArrowDown: down, ArrowUp: up })) {
      for (const line of lines) {
        await page.keyboard.press(key);
        expect(await uncovered(page, ":focus")).toEqual([line]);
      }
    }
  });
});

test("supposed digits look unlike deduced ones", async ({ page, openTrial }) => {
  await openTrial("--steps");
  await expect(visible(page, ".board .mark .square")).toHaveCount(1);
  await page.locator(`.shown ${DEEP_CASE} details p`).first().focus();
  const supposed = await texts(page, ".case:has(:focus) > p dfn");
  await expect(visible(page, ".lit g:has(.square) .label")).toHaveText(supposed);
  const [deduced] = await texts(page, ":focus dfn");
  expect(await visible(page, ".lit g:has(circle) .label").allTextContents()).toContain(deduced);
  await expect(visible(page, ".lit g:has(.square):has(circle)")).toHaveCount(0);
  await expect(visible(page, "figcaption .square")).toHaveCount(1);
});

test("a closed case leaves the grid", async ({ page, openTrial }) => {
  await openTrial();
  await page.locator(".shown .case .case + p").first().focus();
  const [open] = await texts(page, ".case:has(:focus) > p dfn");
  const [closed] = await texts(page, ".case:has(+ :focus) > p dfn");
  const filled = await visible(page, ".lit .label").allTextContents();
  expect(filled).toContain(open);
  expect(filled).not.toContain(closed);
});
