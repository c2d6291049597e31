import type { Page } from "@playwright/test";

import { example, manyCoroutines } from "./inputs";
import { expect, test } from "./site";

/** Has the compiler's worker stall for ever on its next job, as it would on an input that takes too long. */
async function stall(page: Page): Promise<void> {
  await page.workers()[0]!.evaluate(() => {
    self.postMessage = () => {
      for (;;);
    };
  });
}

test("typing goes on during a long run, which shows progress and gives way to the newer text", async ({
  playground,
  page,
}) => {
  await playground.open();
  await stall(page);
  await playground.paste(example("escape.ll"));
  await expect(page.getByRole("progressbar")).toBeVisible();
  await playground.paste(example("tight.ll"));
  await expect(playground.field("d")).toBeVisible();
  await expect(page.getByRole("progressbar")).toHaveCount(0);
});

test("a long run can be cancelled and run again", async ({ playground, page }) => {
  await playground.open();
  await stall(page);
  await playground.paste(example("escape.ll"));
  await playground.button("Cancel").click();
  await expect(playground.pane("Frame").getByText("stale")).toBeVisible();
  await expect.poll(() => page.workers().length).toBe(0);
  await playground.button("Run again").click();
  await expect(playground.field("published")).toBeVisible();
});

test("a crashed worker restarts with the text intact", async ({ playground, page }) => {
  await playground.open();
  const [first] = page.workers();
  await first!.evaluate(() => {
    const post = self.postMessage;
    self.postMessage = () => {
      self.postMessage = post;
      throw new Error("made to fail");
    };
  });
  await playground.paste(example("escape.ll"));
  await expect(playground.field("published")).toBeVisible();
  expect(page.workers()).not.toContain(first);
  expect(await playground.download(playground.button("Download the input"))).toBe(example("escape.ll"));
});

for (const file of ["compiler-worker.js", "coroscope-worker_bg.wasm"]) {
  test(`without ${file} the page says so, and does not try for ever`, async ({ playground, page, site }) => {
    playground.expectedErrors = /404|bad HTTP|Failed to/;
    site.missing = new RegExp(file);
    await playground.open();
    await expect(page.getByRole("alert")).toContainText("Your text is safe");
    site.missing = undefined;
    await playground.button("Run again").click();
    await expect(playground.field("total")).toBeVisible();
  });
}

test("100,000 lines are drawn a screenful at a time", async ({ playground, page }) => {
  await playground.open();
  await playground.openFile("large.ll", manyCoroutines(100_000));
  await page.getByRole("combobox", { name: "Coroutine" }).selectOption("Whole module");
  await playground.show(/^input/);
  const code = playground.pane("After").getByRole("listbox");
  expect(await code.evaluate((element) => element.scrollHeight)).toBeGreaterThan(80_000 * 18);
  await code.press("End");
  await expect(code.getByRole("option").last()).toBeInViewport();
  await playground.editor.press("ControlOrMeta+End");
  await expect(playground.editor.getByText(/@totals\d{4}/).last()).toBeInViewport();
  expect(await page.locator(".cm-line, .row").count()).toBeLessThan(500);
});

test("the last good result can be explored while the input is broken", async ({ playground }) => {
  await playground.open();
  await playground.editor.press("?");
  await expect(playground.pane("Frame").getByText("stale")).toBeVisible();
  await playground.show("Calls");
  await expect(playground.pane("Assembly")).toContainText("call malloc");
});

test("wherever the editor comes to rest, what is in sight is coloured", async ({ playground, page }) => {
  await playground.open();
  await playground.openFile("long.ll", manyCoroutines(2000));
  await playground.settled();
  await playground.pane("Input").hover();
  const plainLinesInSight = (editor: HTMLElement): number => {
    const { top, bottom } = editor.closest(".cm-scroller")!.getBoundingClientRect();
    const isInSight = (box: DOMRect): boolean => box.bottom > top && box.top < bottom;
    const lines = [...editor.querySelectorAll(".cm-line")].filter((line) => isInSight(line.getBoundingClientRect()));
    const plain = lines.filter((line) => line.textContent.includes("%") && line.children.length === 0);
    return lines.length === 0 ? NaN : plain.length;
  };
  for (const distances of [[], [200], [3000, 3000, 3000], [-300]]) {
    for (const distance of distances) await page.mouse.wheel(0, distance);
    await expect.poll(() => playground.editor.evaluate(plainLinesInSight)).toBe(0);
  }
  await page.setViewportSize({ width: 1600, height: 1400 });
  await expect.poll(() => playground.editor.evaluate(plainLinesInSight)).toBe(0);
});
