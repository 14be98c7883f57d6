// Paths start at the top of the checkout: `npm run lint` goes there, as ESLint sees nothing above itself.

import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";

const WORKER = "src/web/offline/worker.js";
const SERVICE_WORKER = "src/web/offline/service-worker.js";

export default defineConfig(
  globalIgnores(["*", "!benches", "!src", "src/*", "!src/web", "!tests", "tests/*", "!tests/browser"]),
  js.configs.recommended,
  {
    // A test or a benchmark also holds functions that run in the page.
    files: ["tests/browser/**/*.js", "benches/*.mjs"],
    languageOptions: { globals: { ...globals.nodeBuiltin, ...globals.browser } },
  },
  {
    files: ["src/web/**/*.js"],
    ignores: [WORKER, SERVICE_WORKER],
    languageOptions: { globals: globals.browser },
  },
  { files: [WORKER], languageOptions: { globals: globals.worker } },
  { files: [SERVICE_WORKER], languageOptions: { sourceType: "script", globals: globals.serviceworker } },
);
