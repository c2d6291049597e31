import { example } from "./inputs";
import { expect, test } from "./site";

test("IR is highlighted, and can be searched", async ({ playground, page }) => {
  await playground.open();
  await expect(playground.editor.locator(".t-coroutine").first()).toHaveText("presplitcoroutine");
  await playground.editor.press("ControlOrMeta+f");
  await page.keyboard.type("coro.destroy");
  await page.keyboard.press("Enter");
  await expect(playground.editor.locator(".cm-searchMatch-selected")).toBeInViewport();
});

test("go to definition finds values, parameters, labels and functions", async ({ playground, page }) => {
  await playground.open();
  const cases = [
    ["%next = add", "%total", "%total = phi"],
    ["%next = add", "%step", "define ptr @totals"],
    ["%total = phi", "%again", "again:"],
    ["call void @print(i64 %total)", "@print", "define void @print"],
  ] as const;
  for (const [line, name, definition] of cases) {
    await playground.editor.locator(".cm-line", { hasText: line }).getByText(name, { exact: true }).click();
    await page.keyboard.press("F12");
    await expect(playground.editor.locator(".lit")).toContainText(definition);
  }
  await playground.editor
    .getByText("@format")
    .last()
    .click({ modifiers: ["ControlOrMeta"] });
  await expect(playground.editor.locator(".lit")).toContainText("@format = private");
});

test("an error is shown in place, and the last good result stays, marked stale", async ({ playground, page }) => {
  await playground.open();
  await playground.editor.locator(".cm-line", { hasText: "%next = add" }).getByText("%step").click();
  await page.keyboard.press("End");
  await page.keyboard.type("s ; \u00e9");
  await expect(playground.editor.locator(".cm-lintRange-error")).toHaveText("%steps");
  await expect(page.getByRole("list", { name: "Problems" })).toContainText("%steps");
  await expect(playground.pane("Frame").getByText("stale")).toBeVisible();
  await playground.show(/^coro-early/);
  await expect(playground.pane("After")).toContainText("totals");
  await playground.editor.press("ControlOrMeta+z");
  await expect(playground.pane("Frame").getByText("stale")).toHaveCount(0);
});

test("the frame follows typing, and each update is measured", async ({ playground, page }) => {
  const updates = () => page.evaluate(() => performance.getEntriesByName("coroscope:update").length);
  await playground.open();
  await expect.poll(updates).toBe(1);
  await playground.editor.locator(".cm-line", { hasText: "%next = add" }).click();
  await page.keyboard.press("End");
  await page.keyboard.type("\ncall void @print(i64 %start)");
  await expect(playground.field("start")).toBeVisible();
  await expect.poll(updates).toBeGreaterThan(1);
});

test("a file can be opened or dropped, however it was saved", async ({ playground, page }) => {
  await playground.open();
  await playground.openFile("windows.ll", `\ufeff${example("escape.ll").replaceAll("\n", "\r\n")}`);
  await expect(playground.field("published")).toBeVisible();
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "dropped.ll"));
    return transfer;
  }, example("tight.ll"));
  await playground.editor.dispatchEvent("drop", { dataTransfer });
  await expect(playground.pane("Input")).toContainText("dropped.ll");
  await expect(playground.field("d")).toBeVisible();
});

test("every output can be copied and downloaded", async ({ playground, page }) => {
  await playground.open("#example/simplify");
  const outputs = [
    ["Input", "the input", "@impatient"],
    ["Input", "the remarks", "missed"],
    ["Before", "the code", "llvm.coro.suspend"],
    ["After", "the code", "define"],
    ["Frame", "the frame", "32 bytes"],
    ["Assembly", "the assembly", "impatient.resume"],
  ] as const;
  for (const [pane, what, expected] of outputs) {
    if (pane === "Assembly") await playground.button(/^Show the whole module/).click();
    await playground.settled();
    const text = await playground.download(playground.pane(pane).getByRole("button", { name: `Download ${what}` }));
    expect(text).toContain(expected);
    await playground
      .pane(pane)
      .getByRole("button", { name: `Copy ${what}` })
      .click();
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(text);
  }
});

test("a remark jumps to its line", async ({ playground, page }) => {
  await playground.open("#example/simplify");
  const remarks = page.getByRole("list", { name: "Remarks" }).getByRole("listitem");
  await expect(remarks.filter({ hasText: "applied" })).toHaveCount(1);
  await remarks
    .filter({ hasText: /missed.*kept/ })
    .getByRole("button")
    .click();
  await expect(playground.editor.locator(".lit")).toContainText("call void @announce");
});

test("SIL is highlighted, its passes lead, and its borrows are explained", async ({ playground, page }) => {
  await playground.open("#example/sil-reborrow");
  await expect(playground.editor.locator(".t-type").first()).toContainText("$Builtin");
  await expect(page.getByRole("tablist", { name: "Stages" })).toContainText(
    /update-borrowed-from.*loop-rotate.*lower-to-llvm.*coro-split/,
  );
  await expect(page.getByTitle("Borrow scope of %borrow")).toHaveCount(2);
  const view = page
    .getByRole("list", { name: "Ownership" })
    .getByRole("listitem")
    .filter({ hasText: "%view reborrow" });
  await expect(view).toContainText(/guaranteed.*introduced by %view; enclosed by %owner/);
});

test("a SIL line leads to its frame field and its assembly", async ({ playground }) => {
  await playground.open("#example/sil-continuation");
  await playground.editor.locator(".cm-line", { hasText: "%sum = builtin" }).click();
  await expect(playground.field("seed")).toHaveAttribute("aria-selected", "true");
  await expect(playground.lit("Assembly").filter({ hasText: "add" }).first()).toBeInViewport();
});
