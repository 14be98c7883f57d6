// Carries messages to the engine in a worker. It takes the place of the page's file of this name.

/** @import { Exchange, Reply } from "../page/messages.js" */

/** @type {Worker | undefined} */
let worker;

/** @type {Exchange} */
export async function exchange(message, request) {
  if (!worker && request.type !== "open") return null;
  const engine = (worker ??= new Worker("worker.js", { type: "module" }));
  /** @type {Promise<Reply>} */
  const reply = new Promise((resolve, reject) => {
    engine.onmessage = ({ data }) => (data instanceof Error ? reject(data) : resolve(JSON.parse(data)));
    engine.onerror = reject;
    engine.postMessage({ message, type: request.type });
  });
  return reply.catch((error) => {
    // A new worker goes on from the bookmark.
    engine.terminate();
    worker = undefined;
    if (request.type === "open") throw error;
    return null;
  });
}

// It needs HTTPS or localhost. Elsewhere the page works, but not offline.
navigator.serviceWorker?.register("service-worker.js");
