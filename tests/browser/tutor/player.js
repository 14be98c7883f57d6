// What a player does on the page. Each step ends when its reply is drawn.

import { readFileSync } from "node:fs";
import path from "node:path";
import { CHECKOUT } from "../programs.js";

export const PHONE = { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true };
export const PHOTO = path.join(CHECKOUT, "puzzles/newspaper.jpg");
export const EASY = ".6725...8.2..........61..5.3........2.4..581....8..43..32..89..7.1.2...5....6.3..";
export const KILLER =
  `${".".repeat(36)} cages=aabbccdeebfcdghhffigjjkkillmmnioopnn sums=3,13,13,7,7,9,11,5,13,7,6,6,9,8,5,4`;

export function practicePuzzle(technique) {
  const lines = readFileSync(path.join(CHECKOUT, `puzzles/practice/${technique}.txt`), "utf8").split("\n");
  return lines.find((line) => /^[.\d]/.test(line));
}

export class Player {
  constructor(page, host, { hasTouch = false } = {}) {
    this.page = page;
    this.host = host;
    this.hasTouch = hasTouch;
    this.title = page.getByRole("heading", { level: 1 });
    this.text = page.locator(".text");
    this.alert = page.getByRole("alert");
  }

  async settle() {
    await this.page.locator("body:not(.busy, .reading) main").waitFor();
  }

  async open(puzzle) {
    await this.page.goto(this.host.address + (puzzle ? `#p=${encodeURIComponent(puzzle)}` : ""));
    if (puzzle) await this.page.waitForURL(this.host.address);
    await this.settle();
  }

  async reload() {
    await this.page.reload();
    await this.settle();
  }

  async tap(element) {
    await (this.hasTouch ? element.tap() : element.click());
    await this.settle();
  }

  /** In the open dialog, if there is one. */
  button(name) {
    const scope = this.page.locator("dialog[open], #screen:not(:has(dialog[open]))");
    return scope.getByRole("button", { name, exact: typeof name === "string" });
  }

  async press(...names) {
    for (const name of names) await this.tap(this.button(name));
  }

  cell(name) {
    return this.page.locator(`#${name}`);
  }

  async enter(cell, ...keys) {
    await this.tap(this.cell(cell));
    await this.press(...keys);
  }

  async keys(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.settle();
    }
  }

  async drag(...cells) {
    const places = [];
    for (const cell of cells) {
      const { x, y, width, height } = await this.cell(cell).boundingBox();
      places.push({ x: x + width / 2, y: y + height / 2 });
    }
    await (this.hasTouch ? this.dragFinger(places) : this.dragMouse(places));
    await this.settle();
  }

  async dragMouse([first, ...others]) {
    await this.page.mouse.move(first.x, first.y);
    await this.page.mouse.down();
    for (const { x, y } of others) await this.page.mouse.move(x, y);
    await this.page.mouse.up();
  }

  async dragFinger([first, ...others]) {
    this.devTools ??= await this.page.context().newCDPSession(this.page);
    const touch = (type, touchPoints) => this.devTools.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", [first]);
    for (const place of others) await touch("touchMove", [place]);
    await touch("touchEnd", []);
  }

  async pick(button, file) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.press(button)]);
    await chooser.setFiles(file);
    await this.settle();
  }

  async paste(text) {
    await this.page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, text);
    await this.settle();
  }

  async download(button) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(button)]);
    return { name: download.suggestedFilename(), mimeType: "text/plain", buffer: readFileSync(await download.path()) };
  }

  /** Takes a hint to its last level, and makes its move. */
  async followHint() {
    await this.press("Hint");
    const main = this.page.locator(".pad .main");
    while ((await main.getAttribute("data-action")) === "Hint") await this.tap(main);
    await this.tap(main);
  }

  games() {
    return this.host.games(this.page);
  }
}
