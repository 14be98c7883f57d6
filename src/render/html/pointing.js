// Shows in the grid what a line of the argument is about.
"use strict";

const CELL = 60;

/** @param {string} name @param {Element[]} elements The only ones to have that class. */
function assign(name, elements) {
  for (const old of document.querySelectorAll(`.${name}`)) old.classList.remove(name);
  for (const element of elements) element.classList.add(name);
}

/** @param {string} text @returns {number[][]} The upper left corner of each cell that it names. */
const corners = (text) =>
  [...text.matchAll(/r(\d)c(\d)/g)].map(([, row, column]) => [(column - 1) * CELL, (row - 1) * CELL]);

/** @param {number[]} corner @returns {string} */
const square = ([x, y]) => `M${x} ${y}h${CELL}v${CELL}h-${CELL}z`;

/** @param {Element} parent @param {string} tag @param {Record<string, string | number>} attributes */
function draw(parent, tag, attributes) {
  const element = document.createElementNS(parent.namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return parent.appendChild(element);
}

/** @param {Element} line @returns {Element[]} It, and the lines above that hold in its case. */
function premises(line) {
  const lines = [line];
  for (let inner = line; !inner.matches(".lines"); inner = inner.parentElement) {
    for (let above = inner; (above = above.previousElementSibling); ) {
      const below = above.nextElementSibling;
      const isClosedCase = below.matches("div") && !below.contains(line);
      if (above.matches("p") && !isClosedCase) lines.push(above);
    }
  }
  return lines;
}

/** @param {Element} layer @param {Element} line If it settles one cell, that digit is written in. */
function fillIn(layer, line) {
  const parts = [...line.querySelectorAll(":scope > b")];
  const cells = parts.flatMap((part) => corners(part.textContent));
  const digit = parts.find((part) => /^\d$/.test(part.textContent));
  const label = line.querySelector("dfn")?.textContent;
  if (cells.length !== 1 || !digit || !label) return;
  const [x, y] = cells[0];
  const group = draw(layer, "g", { class: `supposed ${digit.className}` });
  draw(group, "rect", { x: x + 2, y: y + 2, width: CELL - 4, height: CELL - 4 });
  draw(group, "text", { x: x + 24, y: y + 32 }).textContent = digit.textContent;
  draw(group, "text", { class: "order", x: x + 46, y: y + 13 }).textContent = label;
}

/** @param {Element | undefined} words Its cells and arrows light up in the grid beside it. */
function light(words) {
  document.querySelector(".lit")?.remove();
  const board = words?.closest(".column, section")?.querySelector(".board");
  const label = words?.querySelector("dfn")?.textContent;
  const arrows = [...(board?.querySelectorAll("[data-line]") ?? [])];
  const own = arrows.filter((arrow) => arrow.dataset.line === label);
  // The picture stops at the first case within a case, as the two would contradict each other.
  const undrawn = words?.closest(".lines")?.querySelector(":scope > div > div")?.previousElementSibling;
  const isBeyond = undrawn && !(undrawn.compareDocumentPosition(words) & Node.DOCUMENT_POSITION_PRECEDING);
  assign("traced", isBeyond ? [] : own);
  assign("tracing", own.length || isBeyond ? [board] : []);
  if (!board) return;
  const layer = draw(board, "g", { class: "lit" });
  if (isBeyond) for (const line of premises(words)) fillIn(layer, line);
  draw(layer, "path", { d: corners(words.textContent).map(square).join("") });
}

// Scrolling moves lines under a resting pointer, so only a real move or a tap counts.
for (const type of ["pointermove", "pointerdown"]) {
  addEventListener(type, ({ target }) => {
    const line = target.closest(".text p, .lines p");
    const isList = line && !line.querySelector("small") && line.closest(".stages");
    light((isList ? target.closest("b") : line) ?? document.querySelector("p.now"));
  });
}

