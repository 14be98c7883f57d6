// Sends requests to the engine one at a time, and has its replies drawn. A move is drawn only
// after the engine has saved it.

import { exchange } from "./engine.js";
import { draw, showState } from "./screen.js";

/** @import { Reply, Request } from "./messages.js" */

/** For so many milliseconds, a job is waited for as if it were part of the tap that began it. */
const QUIET_WAIT = 300;
/** Milliseconds between polls: for a job that nobody waits for, and for the clock. */
const JOB_PAUSE = 60;
const CLOCK_PAUSE = 1000;
const RETRY_PAUSE = 1000;
/** Room for the line of JSON before a file. */
const HEAD_BYTES = 1000;

const tab = crypto.getRandomValues(new Uint32Array(4)).join("-");
/** @type {{ request: Request, file?: Blob }[]} */
const queue = [];
let isBusy = false;
let number = 0;
let lastSent = performance.now();
let pollTimer = 0;
/** @type {Reply | undefined} */
let latest;

/**
 * Reads an entry, or with `value` writes it. A browser may forbid either, and the page then does without.
 * @param {"sessionStorage" | "localStorage"} storage
 * @param {string} name
 * @param {string} [value]
 * @returns {string | null}
 */
function kept(storage, name, value) {
  try {
    if (value !== undefined) window[storage].setItem(`sudoku-${name}`, value);
    return window[storage].getItem(`sudoku-${name}`);
  } catch {
    return null;
  }
}

let chosenLanguage = kept("localStorage", "language");

/** @returns {Request} */
function greeting() {
  return {
    type: "open",
    chosen: chosenLanguage,
    browser: navigator.language,
    seed: crypto.getRandomValues(new Uint32Array(1))[0],
    bookmark: latest?.bookmark ?? JSON.parse(kept("sessionStorage", "bookmark") ?? "null"),
  };
}

/**
 * @param {Request} request
 * @param {Blob} [file]
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
async function messageOf(request, file) {
  const now = new Date();
  const today = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  const isPlayed = !document.hidden || request.type === "rest";
  const elapsed = isPlayed ? Math.round(performance.now() - lastSent) : 0;
  lastSent = performance.now();
  number += 1;
  const head = new TextEncoder().encode(`${JSON.stringify({ tab, number, today, elapsed, request })}\n`);
  // A blob takes some milliseconds, which a tap cannot spare.
  return file ? new Uint8Array(await new Blob([head, file]).arrayBuffer()) : head;
}

/**
 * Tries until the engine answers. Its number keeps a message from counting twice.
 * @param {Request} request
 * @param {Blob} [file]
 * @returns {Promise<Reply | null>}
 */
async function deliver(request, file) {
  const message = await messageOf(request, file);
  for (;;) {
    try {
      const reply = await exchange(message, request);
      showState("unreachable", false);
      return reply;
    } catch {
      showState("unreachable", true);
      await new Promise((resume) => setTimeout(resume, RETRY_PAUSE));
    }
  }
}

/**
 * @param {Request} request
 * @param {Blob} [file]
 */
async function ask(request, file) {
  const start = performance.now();
  let reply = await deliver(request, file);
  if (!reply) {
    latest = (await deliver(greeting())) ?? latest;
    reply = (await deliver(request, file)) ?? (await deliver(greeting()));
  }
  while (request.type !== "poll" && reply?.isWaiting && !latest?.isWaiting && performance.now() < start + QUIET_WAIT) {
    reply = await deliver({ type: "poll" });
  }
  if (!reply) return;
  latest = reply;
  // A link is on its way, and the menu would only flash by.
  if (request.type !== "open" || queue.length === 0) draw(reply, request);
  kept("sessionStorage", "bookmark", JSON.stringify(reply.bookmark));
}

async function work() {
  if (isBusy) return;
  isBusy = true;
  clearTimeout(pollTimer);
  for (let next = queue.shift(); next; next = queue.shift()) {
    // A file can vanish before it is read, and the conversation must go on.
    await ask(next.request, next.file).catch(reportError);
    if (next.file) showState("reading", false);
  }
  isBusy = false;
  showState("busy", Boolean(latest?.isWaiting));
  const pause = pollPause();
  if (pause !== undefined) pollTimer = setTimeout(send, pause, { type: "poll" });
}

/** @returns {number | undefined} The milliseconds until the screen may change by itself. */
function pollPause() {
  if (latest?.isWaiting) return 0;
  if (document.hidden) return undefined;
  if (latest?.isWorking) return JOB_PAUSE;
  return latest?.hasClock ? CLOCK_PAUSE : undefined;
}

/**
 * @param {Request} request
 * @param {Blob} [file]
 */
export function send(request, file) {
  if (request.type !== "poll") {
    const isTooLarge = Boolean(file && latest && file.size + HEAD_BYTES > latest.mostBytes);
    showState("too-large", isTooLarge);
    if (isTooLarge) return showState("reading", false);
    showState("busy", true);
  }
  queue.push({ request, file });
  work();
}

export function open() {
  send(greeting());
}

/** @param {string} language */
export function chooseLanguage(language) {
  chosenLanguage = language;
  kept("localStorage", "language", language);
  open();
}

document.addEventListener("visibilitychange", () => {
  if (!document.hidden) lastSent = performance.now();
  send({ type: document.hidden ? "rest" : "poll" });
});

addEventListener("beforeunload", (event) => {
  if (latest?.hasUnsavedMoves) event.preventDefault();
});
