// Laptops and phones.

import type { Locator } from "@playwright/test";

import { example } from "./inputs";
import { CLANG, expect, test } from "./site";

const PHONE = { width: 390, height: 800 };

function isCutOff(box: Locator): Promise<boolean> {
  return box.evaluate((element) => element.scrollHeight > element.clientHeight + 1);
}

const SCREENS = [
  { width: 1280, height: 800 },
  { width: 1366, height: 768 },
  { width: 1024, height: 768 },
  PHONE,
];

for (const screen of SCREENS) {
  test(`at ${screen.width} x ${screen.height} the byte map, the reason and every tab are whole`, async ({
    playground,
    page,
  }) => {
    await page.setViewportSize(screen);
    await playground.open();
    const frame = playground.pane("Frame");
    for (const name of ["total", "step", "label"]) {
      await expect(frame.locator(".piece").getByText(name, { exact: true })).toBeInViewport({ ratio: 1 });
    }
    expect((await frame.locator(".piece.lit").boundingBox())?.height).toBeGreaterThanOrEqual(20);
    await expect(playground.reason).toContainText("Needed");
    expect(await isCutOff(playground.reason)).toBe(false);
    expect(await isCutOff(frame.locator(".frame-map"))).toBe(false);
    await expect(frame.getByRole("tab")).toHaveCount(7);
    for (const tab of await page.getByRole("tab").all()) await expect(tab).toBeInViewport({ ratio: 0.99 });
  });
}

test("on a phone, a line link in Run leads to its line and takes the focus along", async ({ playground, page }) => {
  await page.setViewportSize(PHONE);
  await playground.open();
  await playground.show("Run");
  await page.getByRole("status", { name: "Where the run is" }).getByRole("button").press("Enter");
  await expect(playground.editor.locator(".lit")).toContainText("@totals");
  await expect(playground.editor.locator(".lit")).toBeInViewport();
  await expect(playground.pane("Input")).toBeFocused();
});

test("the focus stays in the pane when its control goes", async ({ playground }) => {
  await playground.open();
  await playground.show("Overview");
  await playground.button("totals").press("Enter");
  await expect(playground.field("step")).toBeVisible();
  await expect(playground.pane("Frame")).toBeFocused();
});

test("a C++ error's link scrolls to its line", async ({ playground, page }) => {
  await page.setViewportSize(PHONE);
  await playground.open();
  await playground.openFile("long.cpp", `${example("generator.cpp")}${"\n".repeat(200)}int oops = missing;\n`);
  await playground.button("Compile").click();
  await page.getByRole("list", { name: "Problems" }).getByRole("button", { name: "line 233" }).click(CLANG);
  await expect(playground.source.locator(".cm-line", { hasText: "int oops" })).toBeInViewport();
});
