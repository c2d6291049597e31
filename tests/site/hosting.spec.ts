import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

import { example } from "./inputs";
import { expect, ROOT, test } from "./site";

test("the first load is under 1 MB gzipped, and has no part of clang", async ({ playground, page, site }) => {
  const files = new Set<string>();
  page.on("request", (request) => files.add(request.url().replace(site.url, "") || "index.html"));
  await playground.open();
  await expect(playground.field("total")).toBeVisible();
  expect([...files].filter((file) => /^clang\/|-rest\.|-fast/.test(file))).toEqual([]);
  const bytes = [...files].reduce((sum, file) => sum + gzipSync(readFileSync(`${ROOT}dist/${file}`)).length, 0);
  console.log(`first load: ${bytes} bytes gzipped`);
  expect(bytes).toBeLessThan(1_000_000);
});

test("after one visit it works with no server", async ({ playground, page, site }) => {
  const isStored = (file: string): Promise<void> =>
    expect.poll(() => page.evaluate(async (url) => Boolean(await caches.match(url)), file)).toBe(true);
  await playground.open();
  await isStored("compiler-worker.js");
  await playground.open("#example/generator");
  for (const file of readdirSync(`${ROOT}dist`).filter((name) => name.includes("-fast"))) await isStored(file);
  site.stop();
  await page.goto("about:blank");
  await playground.open("#example/sil-continuation");
  await expect(playground.field("seed")).toBeVisible();
  await playground.open("#example/shared-slot");
  await expect(playground.field("reply")).toBeVisible();
});

test("the Content-Security-Policy allows no other origin and nothing inline", async ({ playground, page }) => {
  playground.expectedErrors = /Content Security Policy/;
  await playground.open();
  const policy = await page.locator("meta[http-equiv=Content-Security-Policy]").getAttribute("content");
  expect(policy).toContain("default-src 'none'");
  expect(policy).not.toMatch(/'unsafe-(inline|eval)'|\*|https?:/);
  await page.evaluate(() =>
    document.head.append(Object.assign(document.createElement("script"), { text: "document.title = 'ran'" })),
  );
  expect(await page.title()).not.toBe("ran");
});

test("names that look like markup stay text, in saved SVG too", async ({ playground, page }) => {
  const markup = "<b id=made>&amp;";
  await playground.open();
  await playground.paste(
    example("first-frame.ll")
      .replaceAll(/([%@])(totals?)\b/g, `$1"$2${markup}"`)
      .replace(/\bgreet:/, `"${markup}":`)
      .replaceAll("%greet", `%"${markup}"`),
  );
  await playground.field(`total${markup}`).click();
  await playground.show("Graph");
  const svg = await playground.download(playground.pane("Before").getByRole("button", { name: "Download as SVG" }));
  const parsed = await page.evaluate((text) => {
    const { documentElement } = new DOMParser().parseFromString(text, "image/svg+xml");
    return { text: documentElement.textContent, faults: documentElement.querySelectorAll("parsererror, #made").length };
  }, svg);
  expect(parsed).toEqual({ text: expect.stringContaining(markup), faults: 0 });
  await expect(page.locator("#made")).toHaveCount(0);
});
