import path from "node:path";
import { printed } from "../documents/paper.js";
import { CHECKOUT } from "../programs.js";
import { expect, test } from "./fixtures.js";
import { EASY, KILLER, PHONE, PHOTO, Player } from "./player.js";

test.use(PHONE);

test("from a photo to a finished puzzle by taps alone", async ({ player, page }) => {
  await player.open();
  await player.pick(/Photo of a puzzle/, PHOTO);
  await expect(player.text).toContainText("I read r1c3 as 4.");
  await expect(page.getByRole("img", { name: "r1c3 in your photo" })).toBeInViewport({ ratio: 1 });
  await player.reload();
  await expect(page.getByRole("img", { name: "r1c3 in your photo" })).toBeVisible();

  await player.press("OK", "Hint", /Tell me more/, /Tell me more/);
  await expect(player.cell("r1c3")).toHaveAccessibleName(/4, wrong/);
  await player.press("Close");
  await player.enter("r1c3", "5");
  await player.followHint();
  await player.press("More", "Explain the rest");
  while (!/Step (\d+) of \1$/.test(await player.title.textContent())) await player.press("Hard step");
  await player.press("Play from here");
  await expect(player.button("New game")).toBeVisible();
  expect((await player.games())[0].mine).toMatch(/^985\d{78}$/);
});

test("a picture of a killer is played with its cages", async ({ player }) => {
  await player.open();
  await player.pick(/Photo of a puzzle/, path.join(CHECKOUT, "puzzles/killer.png"));
  await expect(player.title).toContainText("Killer");
  await expect(player.cell("r2c1")).toHaveAccessibleName("r2c1, empty, 8-cage at r1c1");
});

test("a drawn grid is pasted, and a file is dropped", async ({ player, page }) => {
  await player.open();
  await player.press("Paste a puzzle");
  await page.getByRole("textbox").fill(EASY.replace(/(...)(...)(...)/g, "$1 | $2 | $3\n"));
  await player.press("Open");
  await expect(player.cell("r1c2")).toHaveAccessibleName("r1c2, 6, given");

  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "killer.txt"));
    return transfer;
  }, KILLER);
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await expect(player.title).toContainText("Killer");
});

test("what cannot be read is named, and the game stays", async ({ player }) => {
  await player.open(EASY);
  await player.paste(`${EASY} rules=thermo`);
  await expect(player.text).toContainText("The rule 'thermo' is not supported");
  await expect(player.cell("r1c2")).toHaveAccessibleName("r1c2, 6, given");
});

test("a puzzle's id and title never become markup, which could run no script either", async ({ page, host }) => {
  const player = new Player(page, host);
  const markup = '<img id="planted" src="x" onerror="window.hasRun = true">';
  await player.open(JSON.stringify({ id: markup, title: markup, puzzle: EASY }));
  await expect(player.cell("r1c2")).toHaveAccessibleName("r1c2, 6, given");
  await expect(page.locator("#planted")).toHaveCount(0);

  const refused = await page.evaluate((markup) => {
    document.body.insertAdjacentHTML("beforeend", markup);
    return new Promise((resolve) => addEventListener("securitypolicyviolation", (event) => resolve(event.effectiveDirective)));
  }, markup);
  expect([refused, await page.evaluate(() => window.hasRun)]).toEqual(["script-src-attr", undefined]);
});

test("a file past the limit is refused by name", async ({ player }) => {
  await player.open();
  await player.pick("Open a file", { name: "big.txt", mimeType: "text/plain", buffer: Buffer.alloc(16_000_001) });
  await expect(player.alert.getByText("The limit is 16 MB.")).toBeVisible();
});

test("cages are drawn by dragging, and a reload keeps them", async ({ player }) => {
  await player.open();
  await player.press(/Type in/, "Size 9×9", "Cages");
  await player.drag("r1c1", "r1c2", "r2c2");
  await player.press("7");
  await player.drag("r1c3", "r1c4");
  await player.press("1", "2");
  await player.drag("r2c3", "r2c4");
  await expect(player.text).toContainText("Two cells make 3 to 7, not 12.");
  await player.press("Take back", "Take back", "6");
  await player.reload();
  await expect(player.cell("r2c2")).toHaveAccessibleName("r2c2, empty, 7-cage at r1c1");
  await expect(player.cell("r1c4")).toHaveAccessibleName("r1c4, empty, 6-cage at r1c3");
  await expect(player.cell("r2c4")).toHaveAccessibleName("r2c4, empty");

  await player.press("Back", "Stay");
  await expect(player.title).toHaveText("Type in a puzzle");
});

test("a jigsaw is typed in, with its boxes drawn by dragging", async ({ player }) => {
  await player.open();
  await player.press(/Type in/, "Size 9×9", "Boxes");
  await player.drag("r2c1", "r1c1", "r1c3");
  await player.drag("r1c4", "r2c4", "r2c2");
  await player.drag("r3c3", "r3c1", "r4c1");
  await player.press("OK", "2");
  await player.enter("r2c2", "1");
  await player.enter("r3c3", "4");
  await player.enter("r4c4", "2", "OK", "Play");
  const [game] = await player.games();
  expect([game.puzzle, game.regions]).toEqual(["2....1....4....2", "1112122233343444"]);
});

test("a puzzle is shared without the player's digits", async ({ player, page }) => {
  await player.open(KILLER);
  await player.enter("r1c1", "1");
  await player.press("More", "Share the puzzle");
  const link = `${player.host.address}#p=${encodeURIComponent(KILLER)}`;
  await expect(page.getByRole("textbox").last()).toHaveValue(link);

  await page.evaluate(() => (navigator.share = async ({ text }) => (window.shared = text)));
  await player.press("Share or copy");
  // The address of `serve` is a secret.
  expect(await page.evaluate(() => window.shared)).toBe(player.host.server ? KILLER : link);
});

test("the board prints alone, on one white page", async ({ player, page }) => {
  await player.open(EASY);
  await page.emulateMedia({ media: "print", colorScheme: "dark" });
  await expect(page.locator(".board")).toBeVisible();
  await expect(page.locator("button:visible, .panel:visible, .cursor:visible")).toHaveCount(0);
  await expect(page.locator(".given").first()).toHaveCSS("color", "rgb(27, 31, 36)");
  expect(await printed(page)).toHaveLength(1);
});

test("games are exported whole, and imported once", async ({ player }) => {
  await player.open(EASY);
  await player.enter("r1c1", "4");
  await player.press("More");
  const one = await player.download("Export this game");
  expect(JSON.parse(one.buffer)).toMatchObject({ format: "sudoku-game", undo: [[{ cell: "r1c1" }]] });
  await player.open(KILLER);
  await player.press("Back", "More");
  const all = await player.download("Export games and course");
  const before = await player.games();

  await player.press(/^Saved games/, /^Delete: Sudoku/, "Yes, delete it for good", "Back");
  await player.pick("Open a file", all);
  await expect(player.page.locator(".notice")).toContainText("New games: 1.");
  expect(await player.games()).toEqual(expect.arrayContaining(before));
  await player.pick("Open a file", one);
  await expect(player.cell("r1c1")).toHaveAccessibleName("r1c1, 4");
  expect(await player.games()).toHaveLength(2);
});
