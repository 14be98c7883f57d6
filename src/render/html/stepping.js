// Shows one section at a time, by keys and buttons.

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

/** @param {Stop} stop @returns {HTMLElement | undefined} The line that gives its reason. */
function lineOf({ section, move }) {
  const reasons = move ? [...section.querySelectorAll(".lines small")] : [];
  const names = (reason) => reason.previousElementSibling?.textContent.startsWith(move.dataset.cell);
  return reasons.find(names)?.parentElement;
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

const showLinked = () => show((parseInt(location.hash.slice(1), 10) || 1) - 1);
addEventListener("hashchange", showLinked);

sections.forEach((section, index) => {
  const heading = section.querySelector("h2").textContent;
  jump.add(new Option(`${index + 1}/${sections.length} ${heading}`));
});
for (const control of document.querySelectorAll("[hidden]")) control.hidden = false;
document.body.classList.add("stepping");
showLinked();
