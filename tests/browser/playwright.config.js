import path from "node:path";
import { defineConfig } from "@playwright/test";
import { CHECKOUT, CHROMIUM, FIREFOX } from "./programs.js";

const IN_CHROMIUM = { browserName: "chromium", launchOptions: { executablePath: CHROMIUM } };

// Nothing but the pages under test is to be loaded.
const OFFLINE_FIREFOX = {
  firefoxUserPrefs: {
    "network.dns.disabled": true,
    "network.captive-portal-service.enabled": false,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "app.normandy.enabled": false,
    "browser.region.network.url": "",
    "dom.push.connection.enabled": false,
  },
  // A release build heeds services.settings.server only with this variable.
  env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },
};

export default defineConfig({
  testMatch: "*.spec.js",
  outputDir: path.join(CHECKOUT, "target/browser-tests"),
  fullyParallel: true,
  workers: 2,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  // The browsers may share their cores with the compiler.
  timeout: 180_000,
  expect: { timeout: 15_000 },
  use: { viewport: { width: 1280, height: 800 } },
  projects: [
    { name: "served", testDir: "tutor", testIgnore: "offline.spec.js", use: IN_CHROMIUM },
    { name: "offline", testDir: "tutor", testIgnore: "served.spec.js", use: IN_CHROMIUM },
    { name: "chromium", testDir: "documents", use: IN_CHROMIUM },
    {
      name: "firefox",
      testDir: "documents",
      testIgnore: "chromium.spec.js",
      use: {
        browserName: "firefox",
        // This channel drives a stock Firefox, by WebDriver BiDi. From 1.65 on, Playwright opens each context
        // with emulation.setMediaFeaturesOverride, which Firefox 153 lacks.
        channel: "moz-firefox",
        launchOptions: { executablePath: FIREFOX, ...OFFLINE_FIREFOX },
      },
    },
  ],
});
