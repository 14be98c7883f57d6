// Runs the engine of worker.rs, and keeps its games in IndexedDB. A message is handled inside one
// transaction, so two tabs take turns.

/** Milliseconds of work for each poll: on a job that the player waits for, and on any other. */
const STINT = { awaited: 40, aside: 10 };
/** The entry that counts the changes, so that a tab sees when to load the others. */
const REVISION = "revision";

/** @type {Uint8Array[]} */
let parameters = [];
let result = "";
const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

// The two functions that the crate wasm-minimal-protocol asks of its host.
const imports = {
  wasm_minimal_protocol_write_args_to_buffer(/** @type {number} */ start) {
    for (const bytes of parameters) {
      memory().set(bytes, start);
      start += bytes.length;
    }
  },
  wasm_minimal_protocol_send_result_to_host(/** @type {number} */ start, /** @type {number} */ length) {
    result = decoder.decode(memory().subarray(start, start + length));
  },
};

/** @type {WebAssembly.Exports} */
let engine;
/** @type {IDBDatabase | undefined} */
let database;
/** @type {number | undefined} */
let knownRevision;
let isWaiting = false;

// Not every host gives the file the media type that compiling it as a stream would need.
const ready = fetch("sudoku.wasm")
  .then((response) => response.arrayBuffer())
  .then((code) => WebAssembly.instantiate(code, { typst_env: imports }))
  .then(({ instance }) => (engine = instance.exports));

/** @returns {Uint8Array} */
const memory = () => new Uint8Array(/** @type {WebAssembly.Memory} */ (engine.memory).buffer);

/**
 * @param {"handle" | "reply" | "step"} name
 * @param {(string | Uint8Array)[]} values
 * @returns {string}
 */
function call(name, ...values) {
  parameters = values.map((value) => (typeof value === "string" ? encoder.encode(value) : value));
  const hasFailed = /** @type {Function} */ (engine[name])(...parameters.map((bytes) => bytes.length));
  if (hasFailed) throw new Error(result);
  return result;
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function outcome(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @returns {Promise<IDBDatabase>} */
function openDatabase() {
  const request = indexedDB.open("sudoku-tutor", 1);
  request.onupgradeneeded = () => request.result.createObjectStore("entries");
  return outcome(request);
}

/**
 * @param {IDBObjectStore} store
 * @returns {Promise<string>}
 */
async function allEntries(store) {
  const [names, entries] = await Promise.all([outcome(store.getAllKeys()), outcome(store.getAll())]);
  const pairs = names.map((name, index) => [name, entries[index]]).filter(([name]) => name !== REVISION);
  return JSON.stringify(Object.fromEntries(pairs));
}

/** @param {(entries: string) => string} handle Gets what is stored, if that is news, and gives the changes. */
async function inTransaction(handle) {
  database ??= await openDatabase();
  const transaction = database.transaction("entries", "readwrite");
  const failure = new Promise((resolve) => {
    transaction.oncomplete = () => resolve(undefined);
    transaction.onabort = () => resolve(transaction.error ?? new DOMException("", "AbortError"));
  });
  const store = transaction.objectStore("entries");
  const revision = (await outcome(store.get(REVISION))) ?? 0;
  const changes = Object.entries(JSON.parse(handle(revision === knownRevision ? "" : await allEntries(store))));
  knownRevision = revision;
  if (changes.length === 0) return;
  for (const [name, entry] of changes) {
    if (entry) store.put(entry, name);
    else store.delete(name);
  }
  store.put(revision + 1, REVISION);
  const error = await failure;
  if (error) throw error;
  knownRevision = revision + 1;
}

/**
 * @param {Uint8Array} message
 * @param {string} type
 * @returns {Promise<string>}
 */
async function answer(message, type) {
  await ready;
  if (type === "open") knownRevision = undefined;
  if (type === "poll") {
    const end = performance.now() + (isWaiting ? STINT.awaited : STINT.aside);
    while (call("step") && performance.now() < end);
  }
  let isHandled = false;
  const handle = (/** @type {string} */ entries) => {
    isHandled = true;
    return call("handle", message, entries);
  };
  let storageError = "";
  try {
    await inTransaction(handle);
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    storageError = error.name;
    database?.close();
    database = undefined;
    if (!isHandled) handle("");
  }
  const reply = call("reply", storageError);
  isWaiting = JSON.parse(reply).isWaiting;
  return reply;
}

onmessage = ({ data: { message, type } }) => {
  answer(message, type).then(postMessage, (error) => postMessage(new Error(String(error))));
};
