// Shows a reply, and keeps the focus, the scrolling and the lit cells in step with it.

import { patchChildren } from "./patch.js";

/** @import { Reply, Request } from "./messages.js" */

const screen = /** @type {HTMLElement} */ (document.getElementById("screen"));
let shownHtml = "";
/** @type {Element | null} */
let litWords = null;

/**
 * The style sheet shows each but `busy`, for which a program that drives the page can wait.
 * @param {"unreachable" | "too-large" | "reading" | "busy"} state
 * @param {boolean} holds
 */
export function showState(state, holds) {
  document.body.classList.toggle(state, holds);
}

/**
 * @param {Reply} reply
 * @param {Request} request
 */
export function draw(reply, request) {
  if (reply.download) download(reply.download);
  keepWayBack(reply.isHome);
  if (reply.html === shownHtml) return;
  shownHtml = reply.html;
  document.documentElement.lang = reply.language;
  document.title = reply.title;

  const known = new Set(screen.querySelectorAll(".notice, .paragraph"));
  const hadFocus = screen.contains(document.activeElement);
  const wanted = document.createElement("template");
  wanted.innerHTML = reply.html;
  // What can light cells can be reached by keyboard too.
  for (const line of wanted.content.querySelectorAll(".text p[data-cells]")) line.setAttribute("tabindex", "0");
  patchChildren(screen, wanted.content);
  screen.querySelector(".cells")?.addEventListener("touchmove", preventFling, { passive: false });

  const news = [...screen.querySelectorAll(".notice, .paragraph")].find((element) => !known.has(element));
  if (news) scrollTo(news);
  if (request.type === "key" && screen.querySelector(".list")) focus("[data-chosen]");
  else if (hadFocus && document.activeElement === document.body) focus(screen.querySelector(".cells") ? ".cells" : "h1");
  light(litWords?.isConnected ? litWords : null);
}

/**
 * Or Chromium takes a quick drag for a fling, and the next tap for stopping it. On the whole
 * window, this listener would make every touch and all scrolling wait for the script.
 * @param {Event} event
 */
function preventFling(event) {
  event.preventDefault();
}

/** @param {Element} news A hint adds to its words, and the new ones must be in sight. */
function scrollTo(news) {
  const scroller = news.closest(".scroll");
  if (!scroller) return;
  const isFirst = news.matches(".notice") || news === scroller.querySelector(".paragraph");
  scroller.scrollTop = isFirst ? 0 : scroller.scrollTop + news.getBoundingClientRect().top - scroller.getBoundingClientRect().top - 8;
}

/** @param {string} selector */
function focus(selector) {
  /** @type {HTMLElement | null} */ (screen.querySelector(selector))?.focus();
}

/**
 * One entry of the browser's history stands for all screens but the first, so that a phone's back
 * gesture goes back in the tutor.
 * @param {boolean} isHome
 */
function keepWayBack(isHome) {
  if (!isHome && history.state !== "inside") history.pushState("inside", "");
}

/** @param {{ name: string, text: string }} file */
function download({ name, text }) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
}

/** @param {Element | null} words The cells that they name light up, and the arrows that lead to their line. */
export function light(words) {
  litWords = words;
  const cells = words?.getAttribute("data-cells")?.split(" ") ?? [];
  for (const cell of screen.querySelectorAll("[data-cell]")) cell.classList.toggle("named", cells.includes(cell.id));
  for (const line of screen.querySelectorAll(".text p")) line.classList.toggle("pointed", line === words);
  const label = words?.querySelector("dfn")?.textContent;
  for (const arrow of screen.querySelectorAll(".arrows [data-line]")) {
    arrow.classList.toggle("traced", arrow.getAttribute("data-line") === label);
  }
  screen.querySelector(".board")?.classList.toggle("tracing", Boolean(screen.querySelector(".traced")));
}
