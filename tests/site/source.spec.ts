import { readFileSync } from "node:fs";

import AxeBuilder from "@axe-core/playwright";

import { expect, OUTPUTS, type Playground, ROOT, test } from "./site";

const built = (name: string): string => readFileSync(`${ROOT}tests/builds/${name}`, "utf8");

/** The header goes on one line, so that the lines keep their numbers. */
const WORDS = built("words.cpp").replace('#include "tiny.cpp"', () =>
  built("tiny.cpp").replace(/\/\/.*|^Co f\(.*/gm, "").replaceAll("\n", " "),
);

const field = (playground: Playground, text: string) =>
  playground.pane("Source").getByRole("grid", { name: "Fields by size" }).getByRole("row").filter({ hasText: text });
const line = (playground: Playground, text: string) =>
  playground.pane("Source").getByRole("grid", { name: "Lines" }).getByRole("row").filter({ hasText: text });

test("C++ opens on its source, with lives, suspends, reasons and awaits", async ({ playground, page }) => {
  await playground.open();
  await playground.openFile("words.cpp", WORDS);
  await playground.flags.fill("-O2");
  await playground.pressCompile();
  const pane = playground.pane("Source");
  for (const other of OUTPUTS) await expect(playground.pane(other)).toBeHidden();

  await page.getByRole("combobox", { name: "Coroutine" }).selectOption("_Z5serveR4Blobb");
  await expect(pane.locator(".frame-summary")).toContainText("1712 bytes");
  await expect(field(playground, "temporary Blob, argument of send()")).toContainText("by-value argument");
  await expect(pane).not.toContainText(/agg\.tmp|ref\.tmp|%struct/);
  await expect(line(playground, "Task serve(")).toBeVisible();
  await expect(line(playground, "Task leaf(")).toHaveCount(0);

  await field(playground, "request").click();
  await expect(line(playground, "Request request;")).toContainText("defined");
  await expect(line(playground, "co_await leaf(1)")).toContainText("crosses");
  await expect(line(playground, "request.header.length")).toContainText("needed");
  await expect(pane.getByRole("list", { name: "Members" })).toContainText("bodychar[200] · 200 bytes");
  await page.keyboard.press("ArrowDown");
  await expect(line(playground, "fill(lent)")).toContainText("escapes");

  await expect(line(playground, "look(idle)").locator("[title^='idle:']")).not.toHaveClass(/idle/);
  await line(playground, "co_await send(blob)").locator(".idle[title^='idle:']").click();
  await expect(field(playground, "still in scope at the co_await on line 56").filter({ hasText: "idle" })).toHaveClass(/lit/);

  await pane.getByRole("button", { name: /^co_await on line 49: \d+ bytes live$/ }).click();
  await expect(pane.locator(".piece.dead", { hasText: "lent" }).first()).toBeAttached();

  const starts = pane.getByRole("list", { name: "Coroutines that it starts" }).getByRole("listitem");
  await expect(starts).toContainText([/elided leaf\(int\) line 49/, /unknown send/, /heap leaf.*Cold/, /heap countdown/]);
  await expect(pane).toContainText("holds 1816 bytes, or more");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await pane.getByRole("list", { name: "Tree of awaits" }).getByRole("button", { name: "countdown(int)" }).first().click();
  await expect(line(playground, "Task countdown(")).toBeVisible();
});

test("the four panes are one click away, and a link keeps the view and the selection", async ({ playground, page }) => {
  await playground.open("#example/shared-slot");
  await field(playground, "request").first().click();
  await page.goto(await playground.share());
  await page.reload();
  await expect(field(playground, "request").first()).toHaveClass(/lit/);

  await playground.show("Compiler");
  await expect(playground.pane("Source")).toBeHidden();
  for (const pane of OUTPUTS) await expect(playground.pane(pane)).toBeVisible();
  await expect(playground.field("request")).toHaveClass(/lit/);
});

test("only C++ has a Source pane, on a phone too", async ({ playground, page }) => {
  await playground.open();
  await expect(playground.tab("Source")).toHaveCount(0);
  await page.setViewportSize({ width: 390, height: 800 });
  await playground.open("#example/shared-slot");
  await expect(playground.pane("Source")).toBeVisible();
  for (const name of ["Input", "Source", "Assembly"]) await expect(playground.tab(name)).toBeInViewport({ ratio: 1 });
  await playground.show("Frame");
  await expect(playground.pane("Source")).toBeHidden();
});

test("C++ is coloured by its grammar, which sees a comment of several lines", async ({ playground }) => {
  await playground.open();
  await playground.openFile("a.cpp", "/* one\nreturn two */\nTask f() { co_await g(); }\n");
  await expect(playground.source.locator(".t-comment")).toContainText(["one", "return two"]);
  await expect(playground.source.locator(".t-coroutine")).toHaveText("co_await");
});
