// What the buttons do.

import { chooseLanguage, send } from "./conversation.js";
import { paste } from "./files.js";
import { closest } from "./gestures.js";

/** @type {Record<string, (button: HTMLButtonElement) => void>} */
const COMMANDS = {
  back: () => send({ type: "back" }),
  leave: () => send({ type: "leave" }),
  "export-game": () => send({ type: "export-game" }),
  "export-all": () => send({ type: "export-all" }),
  photo: () => document.getElementById("photo-picker")?.click(),
  file: () => document.getElementById("file-picker")?.click(),
  print: () => print(),
  language: (button) => chooseLanguage(button.value),
  paste: () => paste(document.querySelector("textarea")?.value ?? ""),
};

/**
 * @param {string} selector
 * @returns {HTMLInputElement}
 */
const fieldOf = (selector) => /** @type {HTMLInputElement} */ (document.querySelector(selector));

function share() {
  const field = fieldOf("#share input");
  if (navigator.share) {
    // It fails when the player thinks better of it.
    navigator.share({ text: field.value }).catch(() => {});
    return;
  }
  // The newer clipboard is only for secure pages, which that of `--lan` is not.
  field.select();
  document.execCommand("copy");
}

/** @param {string} id */
function openDialog(id) {
  if (id === "share") {
    const link = fieldOf("[data-link-to]");
    link.value = `${location.href.split("#")[0]}#p=${encodeURIComponent(link.dataset.linkTo ?? "")}`;
  }
  /** @type {HTMLDialogElement} */ (document.getElementById(id)).showModal();
}

/** @param {MouseEvent} event */
function click({ target }) {
  // Only its backdrop is the dialog itself.
  if (target instanceof HTMLDialogElement) target.close();
  const button = /** @type {HTMLButtonElement | null} */ (closest(target, "button"));
  if (!button) return;
  const { action, line, press, command, opens } = button.dataset;
  if (command === "share") share();
  button.closest("dialog")?.close();
  if (opens) openDialog(opens);
  else if (command) COMMANDS[command]?.(button);
  else if (press) send({ type: "key", key: press });
  else if (action || line) send({ type: "press", action, line: line ? Number(line) : undefined });
}

export function listenForButtons() {
  addEventListener("click", click);
  addEventListener("popstate", () => {
    // A link to a puzzle is a step in the history too.
    if (location.hash || history.state === "inside") return;
    const back = document.getElementById("back");
    if (!back) return history.back();
    history.pushState("inside", "");
    const dialog = /** @type {HTMLDialogElement | null} */ (document.querySelector("dialog[open]"));
    if (dialog) dialog.close();
    else back.click();
  });
}
