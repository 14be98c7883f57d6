// Puzzles that are picked, dropped, pasted or linked.

import { send } from "./conversation.js";
import { closest } from "./gestures.js";
import { showState } from "./screen.js";

/** The engine would reduce a larger photo anyway. */
const MOST_PIXELS = 3_200_000;

/**
 * The browser decodes a photo, as it knows the phone's own formats. Any other file stays as it is.
 * @param {Blob} file
 * @returns {Promise<Blob>}
 */
async function asEngineTakesIt(file) {
  const picture = await createImageBitmap(file).catch(() => undefined);
  if (!picture) return file;
  const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (picture.width * picture.height)));
  if (scale === 1 && ["image/jpeg", "image/png"].includes(file.type)) return file;
  const canvas = new OffscreenCanvas(Math.ceil(picture.width * scale), Math.ceil(picture.height * scale));
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.imageSmoothingQuality = "medium";
  context.drawImage(picture, 0, 0, canvas.width, canvas.height);
  picture.close();
  // JPEG would turn what is transparent black.
  const type = ["image/png", "image/webp", "image/gif"].includes(file.type) ? "image/png" : "image/jpeg";
  return canvas.convertToBlob({ type, quality: 0.95 });
}

/** @param {Iterable<File>} files */
async function bring(files) {
  for (const file of [...files]) {
    showState("reading", true);
    send({ type: "bring" }, await asEngineTakesIt(file));
  }
}

/** @param {string} text */
export function paste(text) {
  if (text.trim()) send({ type: "paste" }, new Blob([text]));
}

/**
 * @param {DataTransfer | null} transfer
 */
function take(transfer) {
  const text = transfer?.getData("text/plain") ?? "";
  // A spreadsheet adds a picture of the cells to their text.
  if (transfer?.files.length && !text.includes("\t")) bring(transfer.files);
  else paste(text);
}

/** The address loses its puzzle, or a reload would lead back to it from any screen. */
export function followLink() {
  if (!location.hash.startsWith("#p=")) return;
  const line = new URLSearchParams(location.hash.slice(1)).get("p") ?? "";
  history.replaceState(history.state, "", location.pathname + location.search);
  send({ type: "bring" }, new Blob([line]));
}

export function listenForFiles() {
  for (const picker of /** @type {NodeListOf<HTMLInputElement>} */ (document.querySelectorAll("[type=file]"))) {
    picker.addEventListener("change", () => {
      bring(picker.files ?? []);
      picker.value = "";
    });
  }
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    if (closest(event.target, "textarea")) return;
    event.preventDefault();
    take(event.dataTransfer);
  });
  addEventListener("paste", ({ target, clipboardData }) => {
    if (!closest(target, "dialog")) take(clipboardData);
  });
  addEventListener("hashchange", followLink);
}
