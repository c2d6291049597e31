// A result that does not belong to the source beside it is always marked.

import type { Locator } from "@playwright/test";

import { example, fixture } from "./inputs";
import { CLANG, expect, Playground, test } from "./site";

const GROWN = example("generator.cpp").replace("long total = 0;", "long total = 0; char big[1000];");

function mark(playground: Playground): Locator {
  return playground.pane("Frame").getByText("stale", { exact: true });
}

test("an edit that was never compiled is still marked after a reload", async ({ playground, page }) => {
  await playground.open("#example/generator");
  await expect(mark(playground)).toHaveCount(0);
  await playground.paste(GROWN, playground.source);
  await expect(mark(playground)).toBeVisible();
  await page.reload();
  await expect(playground.pane("Frame")).toContainText("48 bytes");
  await expect(mark(playground)).toBeVisible();
  await expect(playground.clangStatus).toContainText("earlier source");
});

test("once clang has been loaded, typing and reloading bring the frame up to date", async ({ playground, page }) => {
  await playground.open();
  await playground.compile(example("generator.cpp"));
  await page.reload();
  await expect(playground.pane("Frame")).toContainText("48 bytes");
  await expect(mark(playground)).toHaveCount(0);

  await playground.paste(GROWN, playground.source);
  await page.reload();
  await expect(playground.pane("Frame")).toContainText("1048 bytes", CLANG);
  await expect(mark(playground)).toHaveCount(0);

  await page.reload();
  await playground.settled();
  await playground.paste(GROWN.replace("1000", "2000"), playground.source);
  await expect(playground.pane("Frame")).toContainText("2048 bytes", CLANG);
});

test("a link shared while the C++ has an error opens marked", async ({ playground, page, browser }) => {
  await playground.open("#example/generator");
  await playground.paste(GROWN.replace("big[1000]", "big[missing]"), playground.source);
  await playground.button("Compile").click();
  await expect(page.getByRole("list", { name: "Problems" })).toContainText("missing", CLANG);
  const link = await playground.share();

  const reader = new Playground(await browser.newPage(), link);
  await reader.open();
  await expect(reader.pane("Frame")).toContainText("48 bytes");
  await expect(mark(reader)).toBeVisible();
  await reader.page.close();
});

// The fixture stays for ever, unchanged.
test("C++ in a link of version 0.1 opens, marked until it is compiled with real headers", async ({ playground }) => {
  await playground.open(`#${fixture("link-1-cpp.txt").trim()}`);
  await expect(playground.reason).toContainText("%kept");
  await expect(playground.source).toContainText("char kept[100]");
  await expect(playground.clangStatus).toContainText("WASI");
  await expect(mark(playground)).toBeVisible();
  await playground.pressCompile();
  await expect(mark(playground)).toHaveCount(0);
  await expect(playground.field("kept")).toBeVisible();
});
