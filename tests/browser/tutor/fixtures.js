// A player before the page of the project's build. The page must throw nothing, break no policy,
// and ask nothing of another address.

import { test as base, expect } from "@playwright/test";
import * as hosts from "./hosts.js";
import { Player } from "./player.js";

export { expect };

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads what a fixture needs from this pattern.
  host: async ({}, use, { project }) => {
    const host = await hosts[project.name]();
    await use(host);
    host.stop();
  },

  player: async ({ page, context, host, hasTouch }, use) => {
    const complaints = [];
    context.on("weberror", (error) => complaints.push(error.error().message));
    context.on("console", (message) => {
      // Some tests stop the host.
      if (!message.text().startsWith("Failed to load resource")) complaints.push(message.text());
    });
    context.on("request", (request) => {
      if (!/^(data:|blob:|http:\/\/127\.0\.0\.1:)/.test(request.url())) complaints.push(request.url());
    });
    await use(new Player(page, host, { hasTouch }));
    expect(complaints).toEqual([]);
  },
});
