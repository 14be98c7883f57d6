// Opens what the binary writes. A page must make no request and log nothing until its test ends.

import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { test as base, expect } from "@playwright/test";
import { SUDOKU } from "../programs.js";
import { settle } from "./screen.js";

export { expect };

export const PHONE = { viewport: { width: 320, height: 640 }, isMobile: true };

export function sudoku(...args) {
  const run = spawnSync(SUDOKU, args, { encoding: "utf8", maxBuffer: Infinity });
  if (run.error) throw run.error;
  expect([0, 1], run.stderr).toContain(run.status);
  return run.stdout;
}

export const test = base.extend({
  /** Shows text as a local file of that name. */
  show: async ({ page }, use, testInfo) => {
    const files = [];
    const requests = [];
    const complaints = [];
    page.on("request", (request) => requests.push(request.url()));
    page.on("console", (message) => complaints.push(message.text()));
    page.on("pageerror", (error) => complaints.push(error.message));

    await use(async (name, content, address = "") => {
      // Under the same name, a second page with an address would not be loaded.
      const file = testInfo.outputPath(`${files.length}-${name}`);
      writeFileSync(file, content);
      files.push(pathToFileURL(file).href);
      await page.goto(files.at(-1) + address);
      await settle(page);
    });

    await settle(page);
    const isOwn = (url) => [...files, "data:"].some((start) => url.startsWith(start));
    expect(requests.filter((url) => !isOwn(url)), "requests").toEqual([]);
    expect(complaints, "logged or thrown").toEqual([]);
  },

  /** Shows the page of `solve` for these arguments. */
  solve: async ({ show }, use) => {
    await use(async (args, { scripts = true, language = "en", address } = {}) => {
      const html = sudoku("solve", "--format", "html", "--lang", language, ...args);
      // Playwright's javaScriptEnabled has no effect on a stock Firefox.
      await show("page.html", scripts ? html : html.replace(/<script>.*<\/script>/s, ""), address);
    });
  },
});
