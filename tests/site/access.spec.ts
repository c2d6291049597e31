import { expectAccessible } from "./accessible";
import { expect, OUTPUTS, test } from "./site";

for (const colorScheme of ["light", "dark"] as const) {
  test(`axe finds nothing serious in ${colorScheme}`, async ({ playground, page }) => {
    test.slow();
    await page.emulateMedia({ colorScheme });
    await playground.open("#example/sil-ownership-error");
    await expectAccessible(page);
    await playground.open("#example/long-scope");
    await expectAccessible(page);
    for (const tabs of [["Graph", "Shrink", "Calls"], ["Variables"], ["States"], ["Compare"], ["Overview"]]) {
      for (const tab of tabs) await playground.show(tab);
      await expectAccessible(page);
    }
    await playground.button("Examples").click();
    await expect(page.getByRole("dialog")).toBeVisible();
    await expectAccessible(page);
  });
}

test("the theme follows the system until it is switched, and then is remembered", async ({ playground, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await playground.open();
  await expect(playground.pane("Frame")).toHaveCSS("background-color", "rgb(20, 23, 31)");
  await playground.button("Switch between light and dark").click();
  await page.reload();
  await expect(playground.pane("Frame")).toHaveCSS("background-color", "rgb(255, 255, 255)");
});

test("panes are resized by pointer and by keyboard", async ({ playground, page }) => {
  await playground.open();
  const width = async (): Promise<number> => (await playground.pane("Input").boundingBox())!.width;
  const divider = page.getByRole("separator", { name: "Width of Input" });
  await divider.hover();
  await page.mouse.down();
  await page.mouse.move(700, 500);
  await page.mouse.up();
  await expect.poll(width).toBeCloseTo(688, -1);
  await divider.press("ArrowLeft");
  await expect.poll(width).toBeLessThan(660);

  const height = async (): Promise<number> => (await playground.pane("Frame").boundingBox())!.height;
  const before = await height();
  await page.getByRole("separator", { name: "Height of Before and After" }).press("ArrowUp");
  await expect.poll(height).toBeGreaterThan(before + 20);
});

test("at 390 pixels each pane fills the screen in turn", async ({ playground, page }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await playground.open();
  for (const pane of ["Input", ...OUTPUTS] as const) {
    await playground.show(pane);
    await expect(page.getByRole("region")).toHaveCount(1);
    await expect(playground.pane(pane)).toBeInViewport({ ratio: 1 });
    await expect(playground.pane(pane)).toContainText(/total/);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    await expectAccessible(page);
  }
  await expect(playground.button("Share")).toBeInViewport({ ratio: 1 });
});

test("the keyboard alone reaches every pane, selects a field and walks the code", async ({ playground, page }) => {
  await playground.open();
  const tabTo = async (selector: string): Promise<void> => {
    for (let presses = 0; presses < 80 && (await page.locator(`${selector}:focus`).count()) === 0; presses++) {
      await page.keyboard.press("Tab");
    }
    await expect(page.locator(`${selector}:focus`)).toHaveCount(1);
  };
  await tabTo(".cm-content");
  await tabTo(".step");
  await tabTo("[aria-label=After] .code");
  await tabTo(".fields tr");
  await page.keyboard.press("Home");
  for (let row = 0; row < 2; row++) await page.keyboard.press("ArrowDown");
  await expect(playground.reason).toContainText("%step");
  await tabTo("[aria-label=Assembly] .code");
  await page.keyboard.press("Home");
  const call = playground.editor.locator(".lit", { hasText: "@malloc" });
  for (let row = 0; row < 40 && (await call.count()) === 0; row++) await page.keyboard.press("ArrowDown");
  await expect(call).toBeVisible();
});

test("a diff marks its lines with signs as well as colours", async ({ playground }) => {
  await playground.open();
  await expect(playground.pane("After").locator(".added .sign").first()).toHaveText("+");
  await expect(playground.pane("Before").locator(".removed .sign").first()).toHaveText("−");
});
