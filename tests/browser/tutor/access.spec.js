// By keyboard alone, with a screen reader, in the dark and in German.

import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./fixtures.js";
import { EASY, PHOTO } from "./player.js";

test("a game is begun and played by keyboard alone", async ({ player, page }) => {
  await player.open();
  await player.keys("ArrowDown");
  await expect(player.button("Easy")).toBeFocused();
  await player.keys("Enter");
  await expect(player.title).toHaveText("Sudoku, easy");
  await expect(page.getByRole("grid")).toBeFocused();

  await player.keys("ArrowRight", "Shift+ArrowDown");
  await expect(page.getByRole("grid")).toHaveAttribute("aria-activedescendant", "r2c2");
  await expect(page.getByRole("gridcell", { selected: true })).toHaveCount(2);
  await player.keys("?", "?", "?", "?", "Tab", "Tab");
  await expect(page.locator(".named").first()).toBeAttached();
  await player.keys("Enter", "Control+z");
  expect((await player.games())[0]).toMatchObject({ undo: [], redo: [[{ from: "/" }]] });
});

test("a screen reader is told a cell's marks, and what the tutor says", async ({ player }) => {
  await player.open(EASY);
  await player.keys("n", "4", "9", "p", "4", "p", "ArrowDown", "2");
  await expect(player.cell("r1c1")).toHaveAccessibleName("r1c1, empty, notes 4 and 9, 4 in colour A");
  await expect(player.cell("r2c1")).toHaveAccessibleName("r2c1, 2, wrong");
  await expect(player.text).toHaveAttribute("aria-live", "polite");
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds no fault in ${colorScheme}`, async ({ player, page }) => {
    const check = async () => {
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)}`)).toEqual([]);
    };
    await page.emulateMedia({ colorScheme });
    await player.open();
    await check();
    await player.press(/Take the course/);
    await check();
    await player.press("Back");
    await player.pick(/Photo of a puzzle/, PHOTO);
    await check();
    await player.press("OK", "Notes", "Hint");
    await check();
    await player.press("More");
    await check();
  });
}

test.describe("in a German browser", () => {
  test.use({ locale: "de-AT" });

  test("the page is German until English is chosen", async ({ player, page }) => {
    await player.open(EASY);
    await expect(page.locator("html")).toHaveAttribute("lang", "de");
    await expect(player.text).toContainText("Drücke „Tipp“");
    await player.enter("r1c1", "4");
    await player.press("Mehr", "English");
    await player.reload();
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
    await expect(player.cell("r1c1")).toHaveAccessibleName("r1c1, 4");
    await expect(player.button("Hint")).toBeVisible();
  });
});
