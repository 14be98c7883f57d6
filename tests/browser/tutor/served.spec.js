// What only `sudoku serve` does. tests/cli/serve.rs has its guards.

import { spawnSync } from "node:child_process";
import { SUDOKU } from "../programs.js";
import { expect, test } from "./fixtures.js";
import { served } from "./hosts.js";
import { EASY, PHOTO, Player } from "./player.js";

test("a stopped server is shown, and every move that was drawn is saved", async ({ player, host }) => {
  await player.open(EASY);
  await player.enter("r1c1", "4");
  host.server.kill("SIGINT");
  await expect(player.alert.getByText("No answer from 'sudoku serve'")).toBeVisible();
  expect((await player.games())[0].mine).toMatch(/^467/);
});

test("a move whose answer is lost is made once, when the server is back", async ({ player, page }) => {
  await player.open(EASY);
  await player.press("Notes");
  let isCut = false;
  await page.route("**/message", async (route) => {
    await route.fetch();
    isCut ||= route.request().postData().includes('"key"');
    await (isCut ? route.abort() : route.continue());
  });
  await player.button("4").click();
  await expect(player.alert.getByText("No answer")).toBeVisible();
  await page.unrouteAll({ behavior: "wait" });
  await expect(player.cell("r1c1")).toHaveAccessibleName("r1c1, empty, notes 4");
  await expect(player.alert.getByText("No answer")).toBeHidden();
});

test("a tab that the server has forgotten goes on where it was", async ({ player, page, host }) => {
  await player.open(EASY);
  await player.tap(player.cell("r1c6"));
  await page.route("**/message", (route) => route.fulfill({ status: 410 }), { times: 1 });
  await player.press("3");
  expect((await host.games())[0].mine).toMatch(/^.67253/);
});

test("a photo as INPUT is proofread beside its picture, once", async ({ page, context }) => {
  const host = await served([PHOTO, "--lang", "de"]);
  try {
    const [first, second] = [new Player(page, host), new Player(await context.newPage(), host)];
    await first.open();
    await expect(page.getByRole("img", { name: "Das Gitter in deinem Foto" })).toBeVisible();
    await first.press("5");
    await second.open();
    await expect(second.cell("r1c3")).toHaveAccessibleName("r1c3, 5");
  } finally {
    host.stop();
  }
});

test("the course's progress is that of learn", async ({ player, page, host }) => {
  await player.open();
  await player.press(/Take the course/, "Start");
  while (!(await player.text.textContent()).includes("Your turn")) await player.tap(page.locator(".pad .main"));
  const env = { ...process.env, XDG_DATA_HOME: host.home };
  const status = spawnSync(SUDOKU, ["learn", "--status", "--format", "line"], { env, encoding: "utf8" });
  expect(status.stdout).toContain("rules\tlearning");
});
