import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { SUDOKU } from "../programs.js";
import { expect, test } from "./fixtures.js";
import { EASY, KILLER, PHONE, practicePuzzle } from "./player.js";

test.use(PHONE);

const isWhollyInView = { ratio: 1 };

/** The saved game after `keys` in a terminal, which `script` provides. */
async function playedInATerminal(puzzle, keys, file) {
  const command = `stty cols 100 rows 40; '${SUDOKU}' play '${puzzle}' --save '${file}'`;
  const terminal = spawn("script", ["-qec", command, "/dev/null"], {
    env: { ...process.env, TERM: "xterm", XDG_DATA_HOME: `${file}.home` },
  });
  await once(terminal.stdout, "data");
  terminal.stdout.resume();
  terminal.stdin.write(keys);
  expect((await once(terminal, "exit"))[0]).toBe(0);
  return JSON.parse(readFileSync(file, "utf8"));
}

test("the same actions reach the same saved game as in play", async ({ player }, testInfo) => {
  await player.open(EASY);
  await player.enter("r1c1", "4");
  await player.press("Notes");
  await player.drag("r1c6", "r1c7");
  await player.press("3", "Candidates");
  await player.enter("r1c8", "9");
  await player.press("Candidates", "Colours", "9", "Colour cell", "Colours", "Undo", "Redo", "Undo");
  await player.followHint();
  await player.followHint();
  await player.press("Undo");

  const shiftRight = "\x1b[1;2C";
  const keys = `4nlllll${shiftRight}3ml9mp9opuru????\r????\ruq`;
  const inTerminal = await playedInATerminal(EASY, keys, testInfo.outputPath("game.json"));
  const [onPage, ...others] = await player.games();
  expect(others).toEqual([]);
  expect(inTerminal.undo).toHaveLength(5);
  expect({ ...onPage, seconds: 0 }).toEqual({ ...inTerminal, seconds: 0 });
});

test("the board and the keypad stay in view, and no level of a hint covers a cell", async ({ player, page }) => {
  await player.open(practicePuzzle("xy-wing"));
  await player.press("Hint");
  for (let level = 1; level <= 4; level += 1) {
    await expect(page.getByRole("grid")).toBeInViewport(isWhollyInView);
    await expect(page.locator(".pad")).toBeInViewport(isWhollyInView);
    const [board, panel] = [await page.getByRole("grid").boundingBox(), await page.locator(".panel").boundingBox()];
    expect(panel.y).toBeGreaterThan(board.y + board.height);
    expect(board.width).toBeGreaterThan(320);
    if (level < 4) await player.press(`Tell me more (${level}/4)`);
  }
  await player.press("Write the digit");
  expect((await player.games())[0].undo).toHaveLength(1);
});

test("a line of the walk through the rest lights its cells", async ({ player, page }) => {
  await player.open(practicePuzzle("xy-wing"));
  await player.press("More", "Explain the rest");
  while (!(await player.text.textContent()).includes("Double pair")) await player.press("Hard step");
  await player.tap(player.text.getByText("Box 7 needs its 1"));
  await expect(page.locator(".named")).toHaveCount(9);
  await expect(player.cell("r9c1")).toHaveClass("named");

  const line = player.text.locator("p[data-cells]").last();
  await player.tap(line);
  const named = (await line.textContent()).match(/r\dc\d/g);
  const lit = await page.locator(".named").evaluateAll((cells) => cells.map((cell) => cell.id));
  expect(lit).toEqual([...new Set(named)].sort());

  await player.press("Play from here");
  expect((await player.games())[0].help.explained).toBe(true);
});

test("a digit in dragged cells is a note in each that can take it, as one move", async ({ player }) => {
  await player.open(EASY);
  await player.drag("r1c1", "r3c1");
  await player.press("9");
  expect((await player.games())[0].notes).toEqual({ r1c1: "9", r2c1: "9", r3c1: "9" });
  await player.press("Undo");
  expect((await player.games())[0].notes).toEqual({});
});

test("a killer is played to its end by hints", async ({ player }) => {
  await player.open(KILLER);
  await expect(player.cell("r1c1")).toHaveAccessibleName("r1c1, empty, 3-cage at r1c1");
  await expect(player.button("7")).toHaveCount(0);
  await player.press("Hint");
  await player.press("Close", "More", "Explain the rest");
  while (!/Step (\d+) of \1$/.test(await player.title.textContent())) await player.press("Hard step");
  await player.press("Play from here", "New game");
  expect((await player.games())[0].mine).toMatch(/^[1-6]{36}$/);
});

test("a lesson of the course is tested out of, and stays known", async ({ player, page }) => {
  await player.open();
  await player.press(/Take the course/, /^Full house/, "Test out");
  for (let drill = 0; drill < 3; drill += 1) {
    const names = await page.getByRole("gridcell").evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
    await player.enter(...lastOfAUnit(names.map((name) => Number(name.split(", ")[1]) || 0)));
    await player.tap(page.locator(".pad .main"));
  }
  await player.reload();
  await expect(player.button(/^Full house/)).toContainText("known");
});

/** The cell and the digit that finish a row, a column or a box. */
function lastOfAUnit(digits) {
  const unitsOf = (index) => {
    const [row, column] = [Math.floor(index / 9), index % 9];
    return [row, 9 + column, 18 + row - (row % 3) + Math.floor(column / 3)];
  };
  for (let unit = 0; unit < 27; unit += 1) {
    const cells = [...digits.keys()].filter((index) => unitsOf(index).includes(unit));
    const empty = cells.filter((index) => !digits[index]);
    const missing = cells.reduce((rest, index) => rest - digits[index], 45);
    if (empty.length === 1) return [`r${Math.floor(empty[0] / 9) + 1}c${(empty[0] % 9) + 1}`, String(missing)];
  }
  throw new Error("No unit lacks only one digit.");
}

test("a drill gives hints, opens its lesson, and leads back", async ({ player }) => {
  await player.open();
  await player.press("Practise a technique", "X-Wing");
  await expect(player.button("Strike")).toHaveAttribute("aria-pressed", "true");
  await player.press("Hint", /Tell me more/, "Lesson");
  await expect(player.title).toHaveText("X-Wing");
  await player.press("Back", "Back", "Back");
  await expect(player.title).toHaveText("Sudoku");
});

test("the phone's back gesture closes a hint, and then the game", async ({ player, page }) => {
  await player.open(EASY);
  await player.press("Hint");
  await page.goBack();
  await expect(player.button("Hint")).toBeVisible();
  await page.goBack();
  await expect(player.button(/Photo of a puzzle/)).toBeVisible();
});

test("a saved game is deleted after a question", async ({ player }) => {
  await player.open(EASY);
  await player.press("Back", /^Saved games/, /^Delete: Sudoku/, "No, keep it");
  expect(await player.games()).toHaveLength(1);
  await player.press(/^Delete: Sudoku/, "Yes, delete it for good");
  expect(await player.games()).toEqual([]);
});
