// `make screenshots` takes the pictures that the docs show.

import { expect, ROOT, test } from "./site";

const picture = (name: string): { path: string } => ({ path: `${ROOT}docs/images/${name}.png` });

test("the first visit", async ({ playground, page }) => {
  await playground.open();
  await page.screenshot(picture("playground"));
});

test("C++, in the dark", async ({ playground, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await playground.open("#example/long-scope");
  await playground.show("Graph");
  await playground.show("Calls");
  await page.screenshot(picture("cpp-dark"));
});

test("a phone", async ({ playground, page }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await playground.open();
  await expect(playground.reason).toContainText("Crosses");
  await page.screenshot(picture("narrow"));
});
