// `make screenshots` takes the pictures that the docs show.

import type { Page } from "@playwright/test";

import { expect, ROOT, test } from "./site";

/** Takes it again until it holds still. */
async function photograph(page: Page, name: string): Promise<void> {
  let previous: Buffer = Buffer.alloc(0);
  const isStill = async (): Promise<boolean> =>
    previous.equals((previous = await page.screenshot({ path: `${ROOT}docs/images/${name}.png` })));
  await expect.poll(isStill, { intervals: [1000] }).toBe(true);
}

test("the first visit", async ({ playground, page }) => {
  await playground.open();
  await photograph(page, "playground");
});

test("C++, in the dark", async ({ playground, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await playground.open("#example/long-scope");
  await playground.show("Graph");
  await playground.show("Calls");
  await photograph(page, "cpp-dark");
});

test("the Source pane", async ({ playground, page }) => {
  await page.setViewportSize({ width: 1280, height: 560 });
  await playground.open("#example/shared-slot");
  await photograph(page, "source");
});

test("a phone", async ({ playground, page }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await playground.open();
  await expect(playground.reason).toContainText("Crosses");
  await photograph(page, "narrow");
});

test("a finding", async ({ playground, page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.emulateMedia({ reducedMotion: "reduce" });
  await playground.open("#example/dangling-reference");
  await expect(playground.findings).toContainText("may still read it");
  await photograph(page, "findings");
});

test("a Rust program", async ({ playground, page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await playground.open("#example/rust-futures");
  await expect(page.getByRole("group", { name: "Treemap" })).toBeVisible();
  await photograph(page, "binary");
});
