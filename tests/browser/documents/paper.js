// Prints a page, and reads it back with pdftotext.

import { execFileSync } from "node:child_process";
import { expect } from "@playwright/test";

// In inches.
export const LETTER = { width: 8.5, height: 11 };
export const A4 = { width: 8.27, height: 11.69 };

const CM_PER_INCH = 2.54;
const POINTS_PER_INCH = 72;

const pdftotext = (pdf, ...flags) =>
  execFileSync("pdftotext", [...flags, "-", "-"], { input: pdf, encoding: "utf8", maxBuffer: Infinity });

/** The text of each page: from top to bottom, or with `-raw` as it was written. */
export async function printed(page, paper = LETTER, order = "-layout") {
  // Playwright hands inches to Firefox, which takes them for centimetres.
  const scale = page.context().browser().browserType().name() === "firefox" ? CM_PER_INCH : 1;
  const length = (inches) => `${inches * scale}in`;
  const edge = length(1 / CM_PER_INCH);
  const margin = { top: edge, right: edge, bottom: edge, left: edge };
  const pdf = await page.pdf({ width: length(paper.width), height: length(paper.height), margin });

  // On paper of the wrong size, anything might fit.
  const [, points] = pdftotext(pdf, "-bbox", "-l", "1").match(/<page width="[\d.]+" height="([\d.]+)"/);
  expect(points / POINTS_PER_INCH, "the height of the paper").toBeCloseTo(paper.height, 1);
  return pdftotext(pdf, order).split("\f").slice(0, -1);
}

export const puzzlesOn = (pages) => pages.map((text) => text.match(/Puzzle\s*\d/g)?.length ?? 0);
