// Keeps all files of one build, so that the page works offline. A new build takes over once the
// tabs of the old one are closed, so a page never meets an engine of another.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// .ci/build-web fills these in.
const BUILD = "@BUILD@";
const FILES = "@FILES@".split(" ");

// Other sites, and other copies of this one, may share the origin.
const PREFIX = `sudoku ${worker.registration.scope} `;
const CACHE = PREFIX + BUILD;

async function keepFiles() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
}

async function dropOldBuilds() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function respond(request) {
  const address = request.url.replace(/\/index\.html(?=$|[?#])/, "/");
  const kept = await caches.match(address, { cacheName: CACHE, ignoreSearch: true });
  return kept ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(keepFiles()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOldBuilds().then(() => worker.clients.claim())));
worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
