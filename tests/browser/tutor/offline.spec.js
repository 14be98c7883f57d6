// What only the offline build does.

import { readFileSync, readdirSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { SITE } from "../programs.js";
import { expect, test } from "./fixtures.js";
import { EASY, PHOTO } from "./player.js";

test("after one visit it works without its host", async ({ player, page, host }) => {
  await player.open(EASY);
  await player.enter("r1c1", "4");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  host.stop();
  await page.goto(`${host.address}index.html`);
  await expect(player.cell("r1c1")).toHaveAccessibleName("r1c1, 4");
  await player.press("Back");
  await player.pick(/Photo of a puzzle/, PHOTO);
  await expect(player.title).toHaveText("Check the reading");
});

test("it asks for its own files, and sends nothing", async ({ player, context }) => {
  const requests = [];
  context.on("request", (request) => requests.push(`${request.method()} ${request.url()}`));
  await player.open(EASY);
  await player.followHint();
  await player.press("Back");
  await player.pick(/Photo of a puzzle/, PHOTO);
  const own = ["", ...readdirSync(SITE)].map((name) => `GET ${player.host.address}${name}`);
  expect(requests.length).toBeGreaterThan(10);
  expect(requests.filter((request) => !own.includes(request))).toEqual([]);
});

test("it can be put on a home screen", async ({ player, page, context }) => {
  await player.open();
  const { installabilityErrors } = await (await context.newCDPSession(page)).send("Page.getInstallabilityErrors");
  // Every context of a test is one.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  await expect(page.locator("link[rel=manifest]")).toBeAttached();
});

test("it is at most 2 MB gzipped", () => {
  const sizes = readdirSync(SITE).map((name) => gzipSync(readFileSync(path.join(SITE, name))).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(2_000_000);
});
