// No move is lost.

import { renameSync, rmSync, writeFileSync } from "node:fs";
import { expect, test } from "./fixtures.js";
import { EASY, Player } from "./player.js";

/** Returns the function that mends it. */
async function breakStorage({ host, page }) {
  if (host.folder) {
    renameSync(host.folder, `${host.folder}.aside`);
    writeFileSync(host.folder, "");
    return async () => {
      rmSync(host.folder);
      renameSync(`${host.folder}.aside`, host.folder);
    };
  }
  const devTools = await page.context().newCDPSession(page);
  const origin = new URL(host.address).origin;
  await devTools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  return () => devTools.send("Storage.overrideQuotaForOrigin", { origin });
}

test("a reload keeps the moves, the cell and the mode", async ({ player }) => {
  await player.open(EASY);
  await player.enter("r1c1", "4");
  await player.enter("r2c1", "Notes");
  await player.reload();
  await player.press("9");
  await expect(player.cell("r2c1")).toHaveAccessibleName("r2c1, empty, notes 9");
  await player.press("Undo", "Undo");
  await expect(player.cell("r1c1")).toHaveAccessibleName("r1c1, empty");
  expect(await player.games()).toHaveLength(1);
});

test("two tabs play one game, and each is told of the other", async ({ player, context }) => {
  const other = new Player(await context.newPage(), player.host);
  await player.open(EASY);
  await other.open(EASY);
  await player.enter("r1c1", "4");
  await expect(other.text).toContainText("This game went on in another window.");
  await other.enter("r1c6", "3");
  await player.enter("r1c7", "1");
  expect((await player.games()).map((game) => game.mine.slice(0, 9))).toEqual(["4672531.8"]);
});

test("a menu that has stood open goes on with the game as it is now", async ({ player, context }) => {
  const other = new Player(await context.newPage(), player.host);
  await player.open(EASY);
  await other.open();
  await player.enter("r1c1", "4");
  await other.press(/^Sudoku/);
  await expect(other.cell("r1c1")).toHaveAccessibleName("r1c1, 4");
  expect(await player.games()).toHaveLength(1);
});

test("storage that fails is shown, and its moves outlast a reload", async ({ player, page }) => {
  await player.open();
  if (player.host.folder) await player.open(EASY);
  const mend = await breakStorage(player);
  await player.open(EASY);
  await player.enter("r1c1", "4");
  await expect(player.alert).toContainText("NOT SAVED");
  const exported = await player.download("Export this game");
  expect(JSON.parse(exported.buffer).mine).toMatch(/^467/);

  const warnings = [];
  page.on("dialog", (dialog) => dialog.accept().then(() => warnings.push(dialog.type())));
  await player.reload();
  expect(warnings).toEqual(["beforeunload"]);
  await expect(player.cell("r1c1")).toHaveAccessibleName("r1c1, 4");
  await expect(player.alert).toContainText("NOT SAVED");

  await mend();
  await player.enter("r1c6", "3");
  await expect(player.alert).not.toContainText("NOT SAVED");
  expect((await player.games()).map((game) => game.mine.slice(0, 6))).toContain("467253");
});
