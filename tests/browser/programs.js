// Where the checkout, the builds under test and the system's browsers are.

import { existsSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

/** Without a match it gives the first name, so that a launch fails on that and seeks no other browser. */
function onPath(...names) {
  const folders = process.env.PATH.split(path.delimiter);
  const files = names.flatMap((name) => folders.map((folder) => path.resolve(folder, name)));
  return files.find(existsSync) ?? names[0];
}

export const CHECKOUT = fileURLToPath(new URL("../..", import.meta.url));
export const SUDOKU = path.resolve(CHECKOUT, process.env.SUDOKU || "target/debug/sudoku");
export const SITE = path.resolve(CHECKOUT, process.env.SITE || "target/site");
export const CHROMIUM = process.env.CHROMIUM || onPath("chromium", "chromium-browser");
export const FIREFOX = process.env.FIREFOX || onPath("firefox-esr", "firefox");
