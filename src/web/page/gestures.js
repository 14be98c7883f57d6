// Taps and drags on the board, keys, and pointing at the tutor's words.

import { send } from "./conversation.js";
import { light } from "./screen.js";

/** A drag enters a cell only this far inside it, as a part of its side, so that it can cut corners. */
const RIM = 0.15;
const NAMED_KEYS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Enter", "Escape", "Backspace", "Delete"];

/** @type {{ first: string, last: string, hasLeft: boolean, adds: boolean, x: number, y: number } | undefined} */
let drag;
let lastRelease = -Infinity;

/**
 * @param {EventTarget | null} target
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
export function closest(target, selector) {
  return target instanceof Element ? target.closest(selector) : null;
}

/**
 * @param {number} x
 * @param {number} y
 * @returns {string | undefined}
 */
function cellWellInside(x, y) {
  const cell = closest(document.elementFromPoint(x, y), "[data-cell]");
  if (!cell) return undefined;
  const { left, top, width } = cell.getBoundingClientRect();
  const isInside = (/** @type {number} */ offset) => offset > RIM * width && offset < (1 - RIM) * width;
  return isInside(x - left) && isInside(y - top) ? cell.dataset.cell : undefined;
}

/** @param {PointerEvent} event A quick finger skips cells, so the whole way from its last place is looked at. */
function dragOn({ clientX, clientY }) {
  if (!drag) return;
  const steps = Math.ceil(Math.hypot(clientX - drag.x, clientY - drag.y) / 8);
  for (let step = 1; step <= steps; step += 1) {
    const share = step / steps;
    const cell = cellWellInside(drag.x + (clientX - drag.x) * share, drag.y + (clientY - drag.y) * share);
    if (!cell || cell === drag.last) continue;
    if (!drag.hasLeft) send({ type: drag.adds ? "extend" : "grab", cell: drag.first });
    send({ type: "extend", cell });
    drag.last = cell;
    drag.hasLeft = true;
  }
  drag.x = clientX;
  drag.y = clientY;
}

/** @param {KeyboardEvent} event */
function pressKey(event) {
  const { key, target, shiftKey: shift } = event;
  // Windows reports AltGr as Ctrl and Alt.
  const control = (event.ctrlKey && !event.altKey) || event.metaKey;
  const isTheBrowsers =
    document.querySelector("dialog[open]") ||
    (event.altKey && !event.ctrlKey) ||
    (control && !/^[zy]$/i.test(key)) ||
    (["Enter", " "].includes(key) && closest(target, "button")) ||
    (["ArrowUp", "ArrowDown", " "].includes(key) && closest(target, ".scroll"));
  if (isTheBrowsers || (key.length > 1 && !NAMED_KEYS.includes(key))) return;
  event.preventDefault();
  send({ type: "key", key, shift, control });
}

export function listenForGestures() {
  addEventListener("pointerdown", (event) => {
    const first = closest(event.target, "[data-cell]")?.dataset.cell;
    if (!first || !event.isPrimary || event.button !== 0) return;
    const adds = event.shiftKey || event.ctrlKey || event.metaKey;
    drag = { first, last: first, hasLeft: false, adds, x: event.clientX, y: event.clientY };
  });
  addEventListener("pointermove", dragOn);
  addEventListener("pointerup", (event) => {
    if (!drag) return;
    if (!drag.hasLeft) send({ type: drag.adds ? "extend" : "select", cell: drag.first });
    drag = undefined;
    lastRelease = event.timeStamp;
  });
  addEventListener("pointercancel", () => (drag = undefined));
  // A screen reader or voice control clicks without a pointer.
  addEventListener("click", ({ target, timeStamp }) => {
    const cell = closest(target, "[data-cell]")?.dataset.cell;
    if (cell && timeStamp > lastRelease + 500) send({ type: "select", cell });
  });

  addEventListener("keydown", pressKey);
  // Or Enter would press the last button that was clicked, and not do what the screen offers.
  addEventListener("mousedown", (event) => {
    if (closest(event.target, ".playing button, header button")) event.preventDefault();
  });

  for (const type of ["pointerover", "pointerdown", "focusin"]) {
    addEventListener(type, ({ target }) => light(closest(target, ".text p[data-cells]")));
  }
}
