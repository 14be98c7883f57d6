// The two ways to the page: `sudoku serve`, and the offline build on a static host. Both are on 127.0.0.1.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import { SITE, SUDOKU } from "../programs.js";

const MEDIA_TYPES = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".png": "image/png",
};

export async function served(args = [], home = mkdtempSync(path.join(tmpdir(), "sudoku-"))) {
  const server = spawn(SUDOKU, ["serve", "--no-open", ...args], {
    env: { ...process.env, XDG_DATA_HOME: home },
    stdio: ["ignore", "pipe", "ignore"],
  });
  const { value: address } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
  if (!address) throw new Error(`${SUDOKU} serve gave no address.`);
  const folder = path.join(home, "sudoku");
  return {
    address,
    home,
    folder,
    server,
    async games() {
      const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith(".json")) : [];
      return names.map((name) => JSON.parse(readFileSync(path.join(folder, name), "utf8")));
    },
    stop() {
      server.kill("SIGKILL");
      rmSync(home, { recursive: true, force: true });
    },
  };
}

/** In a folder, as on most shared hosts. */
export async function offline() {
  if (!existsSync(path.join(SITE, "index.html"))) throw new Error(`Run .ci/build-web ${SITE} first.`);
  const server = createServer((request, response) => {
    const name = /^\/site\/([\w.-]*)$/.exec(request.url)?.[1];
    const file = path.join(SITE, name || "index.html");
    if (name === undefined || !existsSync(file)) return response.writeHead(404).end();
    const mediaType = MEDIA_TYPES[path.extname(file)] ?? "application/octet-stream";
    response.writeHead(200, { "content-type": mediaType }).end(readFileSync(file));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    address: `http://127.0.0.1:${server.address().port}/site/`,
    games: (page) => page.evaluate(storedGames),
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}

async function storedGames() {
  const outcome = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await outcome(indexedDB.open("sudoku-tutor"));
  const entries = await outcome(database.transaction("entries").objectStore("entries").getAll());
  database.close();
  const files = entries.filter((entry) => entry.text).map((entry) => JSON.parse(entry.text));
  return files.filter((file) => file.format === "sudoku-game");
}
