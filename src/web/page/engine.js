// Carries messages to `sudoku serve`. The offline build has its own file of this name.

const GONE = 410;
/** Milliseconds, and more for each byte, as a photo may have to cross a weak network. */
const PATIENCE = 8000;
const PATIENCE_PER_BYTE = 0.02;

/** @type {import("./messages.js").Exchange} */
export async function exchange(message) {
  const signal = AbortSignal.timeout(Math.round(PATIENCE + PATIENCE_PER_BYTE * message.length));
  const response = await fetch("message", { method: "POST", body: message, signal });
  if (response.status === GONE) return null;
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  return response.json();
}
