// Times what a player waits for on the page, from the finger's release to the frame that shows the answer.
// Usage: node benches/page.mjs [PUZZLES], after `npm ci` in tests/browser. SUDOKU and SITE name the builds.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { CHROMIUM } from "../tests/browser/programs.js";
import * as hosts from "../tests/browser/tutor/hosts.js";
import { EASY, PHONE, PHOTO, Player } from "../tests/browser/tutor/player.js";

const { chromium } = createRequire(new URL("../tests/browser/", import.meta.url))("@playwright/test");

const GAMES = 10;
const HINTS = 10;
const PHOTOS = 5;

/** Runs in the page. A task that is queued in an animation frame runs once that frame is painted. */
function watch() {
  let start;
  for (const type of ["pointerup", "change"]) addEventListener(type, (event) => (start = event.timeStamp), true);
  globalThis.nextWait = () =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (document.body.matches(".busy, .reading")) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
      });
      observer.observe(document.body, { attributeFilter: ["class"] });
    });
}

async function timed(page, act) {
  await page.evaluate(() => void (globalThis.wait = globalThis.nextWait()));
  await act();
  return page.evaluate(() => globalThis.wait);
}

/** The test's own way to tap would keep the page busy while it is timed. */
async function timedTap(page, element) {
  const { x, y, width, height } = await element.boundingBox();
  return timed(page, () => page.touchscreen.tap(x + width / 2, y + height / 2));
}

async function play(player, puzzle, waits) {
  const { page } = player;
  await player.open(puzzle);
  await player.press("All candidates", "Notes");
  for (let column = 1; column <= 9; column += 1) {
    waits.tap.push(await timedTap(page, player.cell(`r5c${column}`)));
    for (const key of [player.button("5"), player.button("5")]) waits.tap.push(await timedTap(page, key));
  }
  for (let hint = 0; hint < HINTS; hint += 1) {
    waits.hint.push(await timedTap(page, player.button("Hint")));
    const main = page.locator(".pad .main");
    while (await main.count()) waits.tap.push(await timedTap(page, main));
  }
}

/** The sample photo, enlarged to the 12 megapixels of a phone. */
async function largePhoto(page) {
  const base64 = await page.evaluate(async (bytes) => {
    const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const scale = Math.sqrt(12e6 / (picture.width * picture.height));
    const canvas = document.createElement("canvas");
    [canvas.width, canvas.height] = [picture.width * scale, picture.height * scale];
    canvas.getContext("2d").drawImage(picture, 0, 0, canvas.width, canvas.height);
    return canvas.toDataURL("image/jpeg", 0.95).split(",")[1];
  }, [...readFileSync(PHOTO)]);
  return { name: "photo.jpg", mimeType: "image/jpeg", buffer: Buffer.from(base64, "base64") };
}

function summary(waits) {
  waits.sort((one, other) => one - other);
  const within = (share) => waits[Math.floor(share * (waits.length - 1))].toFixed(0);
  return `${waits.length}, median ${within(0.5)} ms, 99% ${within(0.99)} ms, slowest ${within(1)} ms`;
}

const puzzles = process.argv[2] ? readFileSync(process.argv[2], "utf8").split("\n").slice(0, GAMES) : [EASY];
const browser = await chromium.launch({ executablePath: CHROMIUM });
for (const build of ["served", "offline"]) {
  const [host, page] = [await hosts[build](), await browser.newPage(PHONE)];
  const player = new Player(page, host, PHONE);
  const waits = { tap: [], hint: [], photo: [] };
  await page.addInitScript(watch);
  await player.open();
  const photo = await largePhoto(page);
  for (let count = 0; count < PHOTOS; count += 1) {
    waits.photo.push(await timed(page, () => page.locator("#photo-picker").setInputFiles(photo)));
    await player.press("Back", "Leave");
  }
  for (const puzzle of puzzles) await play(player, puzzle, waits);
  for (const [name, list] of Object.entries(waits)) console.log(`${build}, ${name}: ${summary(list)}`);
  await page.close();
  host.stop();
}
await browser.close();
