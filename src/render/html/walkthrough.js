"use strict";

const CELL = 60;
const sections = [...document.querySelectorAll("section")];
const [back, jump, all, next, news] = ["back", "jump", "all", "next", "news"].map((id) =>
  document.getElementById(id),
);

/** @typedef {{ section: HTMLElement, move?: SVGGElement }} Stop */

/** @type {Stop[]} A section, or one of its singles where they are played one by one. */
const stops = sections.flatMap((section) => {
  const moves = [...section.querySelectorAll("[data-cell]")];
  return moves.length ? moves.map((move) => ({ section, move })) : [{ section }];
});
let current = 0;

/** @returns {boolean} */
const isStepping = () => document.body.classList.contains("stepping");

/** @param {string} name @param {Element[]} elements The only ones to have that class. */
function assign(name, elements) {
  for (const old of document.querySelectorAll(`.${name}`)) old.classList.remove(name);
  for (const element of elements) element.classList.add(name);
}

/** @param {Stop} stop @returns {HTMLElement | undefined} The line that gives its reason. */
function lineOf({ section, move }) {
  const reasons = move ? [...section.querySelectorAll(".lines small")] : [];
  const names = (reason) => reason.previousElementSibling?.textContent.startsWith(move.dataset.cell);
  return reasons.find(names)?.parentElement;
}

/** @param {Element | undefined} words Its cells and arrows light up in the grid beside it. */
function light(words) {
  for (const old of document.querySelectorAll(".lit")) old.remove();
  const board = words?.closest(".column, section").querySelector(".board");
  const label = words?.querySelector("dfn")?.textContent;
  const arrows = [...(board?.querySelectorAll("[data-line]") ?? [])];
  const own = arrows.filter((arrow) => arrow.dataset.line === label);
  assign("traced", own);
  assign("tracing", own.length ? [board] : []);
  if (!board) return;
  const squares = [...words.textContent.matchAll(/r(\d)c(\d)/g)].map(
    ([, row, column]) => `M${(column - 1) * CELL} ${(row - 1) * CELL}h${CELL}v${CELL}h-${CELL}z`,
  );
  const path = document.createElementNS(board.namespaceURI, "path");
  path.setAttribute("class", "lit");
  path.setAttribute("d", squares.join(""));
  board.append(path);
}

/** @param {number} index @returns {HTMLElement | undefined} The line of its move. */
function show(index) {
  current = Math.max(0, Math.min(index, stops.length - 1));
  const { section } = stops[current];
  const move = isStepping() ? stops[current].move : undefined;
  const line = lineOf({ section, move });
  const later = stops.slice(current + 1).filter((stop) => move && stop.section === section);
  assign("shown", [section]);
  assign("later", later.map((stop) => stop.move));
  assign("now", [move, line].filter(Boolean));
  light(line);
  jump.selectedIndex = sections.indexOf(section);
  back.setAttribute("aria-disabled", current === 0);
  next.setAttribute("aria-disabled", current === stops.length - 1);
  return line;
}

/** @param {number} index */
function go(index) {
  const line = show(index);
  const { section } = stops[current];
  news.textContent = (line ?? section.querySelector("h2")).textContent;
  history.replaceState(null, "", `#${current + 1}`);
  if (!isStepping()) section.scrollIntoView();
  else if (line) line.scrollIntoView({ block: "nearest" });
  else scrollTo(0, 0);
}

/** @param {number} index */
const goToSection = (index) => go(stops.findIndex((stop) => stop.section === sections[index]));

/** @param {1 | -1} direction With everything shown, it goes by whole sections. */
function step(direction) {
  const section = jump.selectedIndex + direction;
  if (isStepping()) go(current + direction);
  else if (sections[section]) goToSection(section);
}

/** @type {Record<string, () => void>} */
const keys = {
  ArrowLeft: () => step(-1),
  ArrowRight: () => step(1),
  Home: () => go(0),
  End: () => go(stops.length - 1),
};

back.addEventListener("click", keys.ArrowLeft);
next.addEventListener("click", keys.ArrowRight);
jump.addEventListener("change", () => goToSection(jump.selectedIndex));
all.addEventListener("click", () => {
  all.setAttribute("aria-pressed", !document.body.classList.toggle("stepping"));
  go(current);
});
addEventListener("keydown", (event) => {
  const isModified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
  if (isModified || !Object.hasOwn(keys, event.key)) return;
  event.preventDefault();
  keys[event.key]();
});
// Scrolling moves lines under a resting pointer, so only a real move or a tap counts.
for (const type of ["pointermove", "pointerdown"]) {
  addEventListener(type, ({ target }) => {
    const line = target.closest(".text p, .lines p");
    const isList = line && !line.querySelector("small") && line.closest(".stages");
    light((isList ? target.closest("b") : line) ?? document.querySelector("p.now"));
  });
}
const showLinked = () => show((parseInt(location.hash.slice(1), 10) || 1) - 1);
addEventListener("hashchange", showLinked);

sections.forEach((section, index) => {
  const heading = section.querySelector("h2").textContent;
  jump.add(new Option(`${index + 1}/${sections.length} ${heading}`));
});
for (const control of document.querySelectorAll("[hidden]")) control.hidden = false;
document.body.classList.add("stepping");
showLinked();
