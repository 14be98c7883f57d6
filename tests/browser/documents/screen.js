// What a reader sees of a page, and how they move about in it.

/** A click where the element is: a control that is out of sight or covered fails the test. */
export const IN_PLACE = { scroll: "none" };

export const visible = (page, selector) => page.locator(selector).filter({ visible: true });

export const attributes = (locator, name) =>
  locator.evaluateAll((elements, name) => elements.map((each) => each.getAttribute(name)), name);

/** The text of those that are in the window with nothing on top of them, which toBeInViewport ignores. */
export const uncovered = (page, selector) =>
  visible(page, selector).evaluateAll((elements) =>
    elements
      .filter((element) => {
        const { x, y, width, height } = element.getClientRects()[0];
        return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      })
      .map((element) => element.textContent),
  );

export const pageWidth = (page) => page.evaluate(() => document.documentElement.scrollWidth);

/** Waits until the page has handled its events and is drawn. */
export const settle = (page) =>
  page.evaluate(() => new Promise((end) => requestAnimationFrame(() => requestAnimationFrame(end))));

export async function scrollTo(locator, block) {
  await locator.evaluate((element, block) => element.scrollIntoView({ block }), block);
  await settle(locator.page());
}

export async function goToStep(page, id) {
  await page.evaluate((id) => {
    location.hash = id;
    return new Promise((end) => addEventListener("hashchange", () => end()));
  }, id);
  await settle(page);
}

export async function goToFirstStepWith(page, selector) {
  await goToStep(page, await page.locator(`section[id]:has(${selector})`).first().getAttribute("id"));
}
