// The report of `coroscope frames --html`, opened from disk.

import { expect, test } from "@playwright/test";

import { expectAccessible } from "./accessible";
import { build, coroscope } from "./builds";

test("the report asks for nothing, and leads from the treemap to the guilty line", async ({ page }, info) => {
  const folder = info.outputPath();
  coroscope(folder, "frames", build(folder, "server.rs"), "--html", "report.html");
  const asked: string[] = [];
  page.on("request", (request) => asked.push(request.url()));
  page.on("console", (message) => asked.push(message.text()));
  await page.goto(`file://${folder}/report.html`);

  await expect(page.getByRole("navigation").getByRole("link").first()).toContainText("server::serve");
  await page.locator(".tile", { hasText: "buffer" }).first().click();
  const section = page.locator("section:target");
  await expect(section.getByRole("heading")).toContainText("read_file");
  await expect(section.locator(".excerpt > div", { hasText: "let mut buffer" })).toContainText("buffer 4,096 B");
  await expect(section.locator(".excerpt")).toBeInViewport();
  expect(asked).toEqual([`file://${folder}/report.html`]);

  await expectAccessible(page);
  await page.emulateMedia({ colorScheme: "dark" });
  await page.setViewportSize({ width: 390, height: 800 });
  await expect(section).toHaveCSS("background-color", "rgb(20, 23, 31)");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  await expectAccessible(page);
});
