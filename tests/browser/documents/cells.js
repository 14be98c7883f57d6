// Sets of cells, by names like r1c2.

/** The side of a cell in a drawing. */
export const CELL = 60;

/** @param {number} index Counted row by row from 0. */
export const cellName = (index) => `r${Math.floor(index / 9) + 1}c${(index % 9) + 1}`;

export const cellsNamed = (text) => new Set(text.match(/r\dc\d/g));

/** The cells whose middle lies within the first such path. */
export async function cellsCovered(page, selector) {
  const middlesInside = (path, side) =>
    [...Array(81).keys()].filter((index) =>
      path.isPointInFill(new DOMPoint(side * ((index % 9) + 0.5), side * (Math.floor(index / 9) + 0.5))),
    );
  const indexes = await page.locator(selector).first().evaluate(middlesInside, CELL);
  return new Set(indexes.map(cellName));
}
