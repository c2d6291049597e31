import { example } from "./inputs";
import { expect, OUTPUTS, test } from "./site";

test("the first visit opens on an example that explains itself, with every pane in sight", async ({ playground }) => {
  await playground.open();
  await expect(playground.pane("Input")).toContainText("A value is in the frame if it is needed after a suspend.");
  for (const pane of OUTPUTS) await expect(playground.pane(pane)).toBeInViewport({ ratio: 1 });
  await expect(playground.tab(/^coro-split/)).toHaveAttribute("aria-selected", "true");
  await expect(playground.reason).toContainText("Crosses suspend 1");
  await expect(playground.pane("Assembly")).toContainText("totals");
});

test("the timeline says how much each stage changed, and follows clicks and arrow keys", async ({
  playground,
  page,
}) => {
  await playground.open();
  await expect(playground.tab(/^coro-split/)).toContainText(/\+\d+ −\d+/);
  await expect(playground.tab(/^always-inline/)).toContainText("no change");
  await playground.show(/^input/);
  await page.keyboard.press("ArrowRight");
  await expect(playground.tab(/^coro-early/)).toBeFocused();
  await expect(playground.pane("After").getByRole("listbox")).toHaveAccessibleName(/coro-early/);
  await page.keyboard.press("End");
  await expect(playground.pane("After").getByRole("listbox")).toContainText(/stp|ldr|str/);
});

test("at the split the original faces its ramp and each continuation, row for row", async ({ playground }) => {
  await playground.open();
  const [before, after] = [playground.pane("Before"), playground.pane("After")];
  await after.getByRole("button", { name: ".resume" }).click();
  await expect(after.locator(".heading", { hasText: "totals.resume" })).toBeInViewport();
  await expect(before.locator(".heading").filter({ visible: true }).first()).toHaveText("totals");
  await playground.editor
    .getByText("%next =")
    .or(playground.editor.locator(".cm-line", { hasText: "%next = add" }))
    .last()
    .click();
  const [was, is] = [playground.lit("Before"), playground.lit("After")].map((rows) =>
    rows.filter({ hasText: "add i64" }).first(),
  );
  await expect(is!.locator("mark").last()).toHaveText(/%step\.reload/);
  await expect(was!.locator("mark").last()).toHaveText("%step");
  expect((await was!.boundingBox())?.y).toBe((await is!.boundingBox())?.y);
});

test("unchanged runs are folded, and open on both sides", async ({ playground }) => {
  await playground.open("#example/generator");
  await playground.show(/^coro-cleanup/);
  await playground.field("total").focus();
  const fold = playground
    .pane("Before")
    .getByRole("option", { name: /\d+ unchanged lines/ })
    .first();
  const height = () =>
    playground
      .pane("After")
      .getByRole("listbox")
      .evaluate((element) => element.scrollHeight);
  const [folded, hidden] = [await height(), parseInt(await fold.innerText())];
  await fold.click();
  await expect.poll(height).toBe(folded + (hidden - 1) * 18);
});

test("C++ and Swift names are demangled", async ({ playground, page }) => {
  await playground.open("#example/generator");
  await expect(page.getByRole("combobox", { name: "Coroutine" }).locator("option:checked")).toContainText(
    "squares(int)",
  );
  await playground.open("#example/swift-async");
  await expect(playground.pane("After").locator(".heading").first()).toContainText("main.depth");
});

test("the options choose the passes and the target", async ({ playground, page }) => {
  await playground.open();
  await playground.button("Options").click();
  await page.getByRole("radio", { name: /Apple/ }).check();
  await page.keyboard.press("Escape");
  await playground.button(/^Show the whole module/).click();
  await expect.poll(() => playground.download(playground.button("Download the assembly"))).toContain("_totals:");
  await page.getByRole("combobox", { name: "Coroutine" }).selectOption("totals");
  await playground.button("Options").click();
  await page.getByRole("textbox", { name: /Passes/ }).fill("coro-early,coro-split");
  await page.keyboard.press("Enter");
  await expect(playground.tab(/^coro-cleanup/)).toHaveCount(0);
  await expect(playground.field("total")).toBeVisible();
});

test("control flow marks its suspend edges, and can be panned and zoomed", async ({ playground, page }) => {
  await playground.open();
  await playground.show("Graph");
  const before = playground.pane("Before");
  for (const edge of ["suspend", "resume", "destroy"])
    await expect(before.locator(`.edge-${edge}`)).toHaveText([edge, edge]);
  const node = before.locator(".node").first();
  const start = (await node.boundingBox())!;
  await page.mouse.move(start.x - 20, start.y + 5);
  await page.mouse.down();
  await page.mouse.move(start.x + 30, start.y + 45, { steps: 3 });
  await page.mouse.up();
  await expect.poll(async () => (await node.boundingBox())!.x - start.x).toBeCloseTo(50, -1);
  await page.mouse.wheel(0, -200);
  await expect.poll(async () => (await node.boundingBox())!.width).toBeGreaterThan(start.width * 1.3);
});

test("the state machine has a state for each suspend, and saves as SVG", async ({ playground }) => {
  await playground.open("#example/generator");
  await playground.show("States");
  const titles = playground.pane("Frame").locator(".node text:first-of-type");
  await expect(titles).toHaveText(["start", "suspend 0", "suspend 1", "final suspend 2", "end"]);
  expect(await playground.download(playground.button("Download as SVG"))).toMatch(/^<svg xmlns=.*final suspend 2/);
});

test("a graph names await_suspend, and pans to the selection", async ({ playground }) => {
  await playground.open("#example/generator");
  await playground.show("Graph");
  await expect(playground.pane("After")).toContainText("call await_suspend");
  await expect(playground.pane("After")).not.toContainText("call squares");
  const lit = playground.pane("Before").locator(".node", { hasText: "for.inc" });
  await expect(lit).not.toBeInViewport();
  await playground.editor.press("ControlOrMeta+f");
  await playground.page.keyboard.type("%inc = add");
  await playground.page.keyboard.press("Enter");
  await expect(lit).toHaveClass(/lit/);
  await expect(lit).toBeInViewport();
});

test("a coroutine shows only the remarks on its own elision", async ({ playground, page }) => {
  const text = example("elision.ll");
  const functions = (text.match(/^define[^]*?^}\n/gm) ?? []).join("");
  const copies = functions.replace(/@(ticker|keeps_it|gives_it_away|main|print)\b/g, "@other_$1");
  await playground.open();
  await playground.paste(text + copies);
  const remarks = page.getByRole("list", { name: "Remarks" });
  await expect(remarks).toContainText("@ticker elided");
  await expect(remarks).not.toContainText("@other_ticker");
  await page.getByRole("combobox", { name: "Coroutine" }).selectOption("other_ticker");
  await expect(remarks).toContainText("@other_ticker elided");
});

test("a failure of the back end is told in the diff, not shown as deleted code", async ({ playground }) => {
  await playground.open();
  await playground.paste('define void @f() {\n  call void asm sideeffect "", "{nonsense}"(i32 0)\n  ret void\n}\n');
  await playground.show(/^assembly/);
  const cause = await playground.pane("Assembly").locator(".empty").innerText();
  expect(cause).toContain("line 2");
  await expect(playground.pane("After")).toContainText(cause, { useInnerText: true });
  await expect(playground.pane("Before").locator(".removed")).toHaveCount(0);
});
