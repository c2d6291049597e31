// `make bench-page` prints the figures that docs/playground.md gives. It asserts no time.

import { execFileSync } from "node:child_process";

import type { Page } from "@playwright/test";

import { clangOutput, manyCoroutines } from "./inputs";
import { expect, test } from "./site";

function summary(times: number[]): string {
  const sorted = times.toSorted((a, b) => a - b);
  return `median ${sorted[sorted.length >> 1]?.toFixed(1)} ms, longest ${sorted.at(-1)?.toFixed(1)} ms, of ${times.length}`;
}

function updates(page: Page): Promise<number[]> {
  return page.evaluate(() => performance.getEntriesByName("coroscope:update").map((entry) => entry.duration));
}

async function typeOneByOne(page: Page, count: number): Promise<number[]> {
  await page.keyboard.press("ControlOrMeta+Home");
  for (let typed = 0; typed < count; typed++) {
    const before = (await updates(page)).length;
    await page.keyboard.type(typed === 0 ? ";" : "x");
    await expect
      .poll(async () => (await updates(page)).length, { intervals: [250], timeout: 60_000 })
      .toBeGreaterThan(before);
  }
  return (await updates(page)).slice(-count);
}

test("a keystroke in 3,000 lines of clang -g", async ({ playground, page }) => {
  const input = `\n${clangOutput()}`;
  await playground.open();
  await playground.openFile("pipeline.ll", input);
  await playground.settled();
  await playground.editor.focus();
  console.log(`coroscope:update, ${input.split("\n").length} lines: ${summary(await typeOneByOne(page, 41))}`);

  const llvm = "opt-22 -passes='coro-early,cgscc(coro-split),coro-cleanup' | llc-22 -O0 -o /dev/null";
  const times = Array.from({ length: 11 }, () => {
    const start = performance.now();
    execFileSync("sh", ["-c", llvm], { input });
    return performance.now() - start;
  });
  console.log(`opt and llc -O0, natively: ${summary(times)}`);
});

test("typing and scrolling in 100,000 lines", async ({ playground, page }) => {
  await playground.open();
  await playground.openFile("large.ll", `\n${manyCoroutines(100_000)}`);
  await playground.settled();
  await playground.editor.focus();
  const longTasks = await page.evaluateHandle(() => {
    const durations: number[] = [];
    new PerformanceObserver((list) => durations.push(...list.getEntries().map((task) => task.duration))).observe({
      type: "longtask",
    });
    return durations;
  });
  const report = async (doing: string): Promise<void> => {
    console.log(
      `main-thread tasks over 50 ms while ${doing}: [${await longTasks.evaluate((durations) => durations.splice(0).join(", "))}]`,
    );
  };
  console.log(`coroscope:update, 100,000 lines: ${summary(await typeOneByOne(page, 7))}`);
  await page.keyboard.type(" and a sentence typed at an ordinary pace", { delay: 120 });
  await playground.settled();
  await report("typing");
  await playground.pane("Input").hover();
  for (let turn = 0; turn < 60; turn++) await page.mouse.wheel(0, 3000);
  await report("scrolling");
});
