import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

import { example } from "./inputs";
import { expect, ROOT, type Site, test } from "./site";

test.describe("without the copy for offline use, which follows the first result", () => {
  test.use({ serviceWorkers: "block" });

  test("the first result costs under 2 MB gzipped: two modules, no tools and no clang", async ({ playground, site }) => {
    await playground.open();
    await expect(playground.field("total")).toBeVisible();
    const files = [...site.served];
    expect(files.filter((file) => file.startsWith("clang/"))).toEqual([]);
    expect(files.filter((file) => file.endsWith(".wasm"))).toHaveLength(2);
    let bytes = 0;
    for (const file of files) bytes += gzipSync(readFileSync(`${ROOT}dist/${file}`)).length;
    console.log(`first load: ${bytes} bytes gzipped`);
    expect(bytes).toBeLessThan(2_000_000);
  });
});

const OUTAGES: Record<string, (site: Site) => void> = {
  "no server": (site) => site.stop(),
  "a proxy that answers 502": (site) => (site.isDown = true),
};

for (const [name, begin] of Object.entries(OUTAGES)) {
  test(`after one visit it works with ${name}, and says why clang does not`, async ({ playground, page, site }) => {
    playground.expectedErrors = /502|Failed to/;
    await playground.open();
    await expect.poll(() => page.evaluate(async () => Boolean(await caches.match("./")))).toBe(true);
    begin(site);
    await page.goto("about:blank");
    await playground.open("#example/sil-continuation");
    await expect(playground.field("seed")).toBeVisible();
    await playground.open("#example/shared-slot");
    await playground.show("Compiler");
    await expect(playground.field("reply")).toBeVisible();
    await playground.button("Compile").click();
    await expect(playground.pane("Input")).toContainText("Try again when you are online");
    await expect(playground.pane("Input")).not.toContainText("TypeError");
  });
}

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

test("clang and the tools, once fetched, work with no server", async ({ playground, page, site }) => {
  playground.expectedErrors = /Failed to/;
  await playground.open("#example/generator");
  await expect.poll(() => page.evaluate(async () => Boolean(await caches.match("./")))).toBe(true);
  await playground.flags.fill("-O0 -g -DONLINE");
  await playground.pressCompile();
  expect([...site.served]).toContain("coroscope-tools_bg.wasm");
  site.stop();
  await page.reload();
  await playground.compile(example("generator.cpp").replaceAll("total", "offline"));
  await expect(playground.field("offline")).toBeVisible();
});
