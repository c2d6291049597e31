import { clangOutput, example } from "./inputs";
import { expect, test } from "./site";

test("the byte map is to scale", async ({ playground }) => {
  await playground.open();
  const area = async (title: RegExp): Promise<number> => {
    const boxes = await Promise.all(
      (await playground.pane("Frame").locator(".piece").and(playground.page.getByTitle(title)).all()).map((piece) =>
        piece.boundingBox(),
      ),
    );
    return boxes.reduce((sum, box) => sum + box!.width * box!.height, 0);
  };
  const byte = (await area(/^total: 8 bytes/)) / 8;
  expect((await area(/^label: 16 bytes/)) / byte).toBeCloseTo(16, 0);
  expect((await area(/^Padding/)) / byte).toBeCloseTo(7, 0);
});

test("fields show when they are live, and which share a slot", async ({ playground }) => {
  await playground.open();
  await expect(playground.field("step").getByRole("img")).toHaveAccessibleName("0 to 1");
  await expect(playground.field("total").getByRole("img")).toHaveAccessibleName("1");
  await playground.open("#example/shared-slot");
  await playground.show("Compiler");
  await expect(playground.field("request")).toContainText("shared");
  await expect(playground.reason).toContainText("shares its bytes with request");
});

test("a field's definition, suspend and use each link to their line", async ({ playground }) => {
  await playground.open();
  await playground.field("first").click();
  const steps = [
    ["Defined", "defined", "%first = call"],
    ["Crosses suspend 0", "crosses", "%ready = call"],
    ["Needed", "needed", "%total = phi"],
  ] as const;
  for (const [label, role, code] of steps) {
    const step = playground.reason.getByRole("button", { name: label });
    await expect(step).toContainText(code);
    await step.click();
    await expect(playground.editor.locator(`[data-role=${role}]`)).toContainText(code);
    await expect(playground.editor.locator(`[data-role=${role}]`)).toBeInViewport();
  }
});

test("an input line, an instruction, a field and an assembly line light each other", async ({ playground }) => {
  await playground.open();
  const everywhere = async (ir: RegExp, machine: RegExp, field: string): Promise<void> => {
    for (const pane of ["Input", "Before", "After"] as const)
      await expect(playground.lit(pane).filter({ hasText: ir }).first()).toBeInViewport();
    await expect(playground.lit("Assembly").filter({ hasText: machine }).first()).toBeInViewport();
    await expect(playground.field(field)).toHaveAttribute("aria-selected", "true");
  };
  await playground.pane("Assembly").getByRole("button", { name: "ramp" }).click();
  await playground.editor.locator(".cm-line", { hasText: "%first = call" }).click();
  await everywhere(/@labs/, /bl\s+labs/, "first");
  await playground
    .pane("Assembly")
    .getByRole("option", { name: /bl\s+snprintf/ })
    .click();
  await everywhere(/@snprintf/, /bl\s+snprintf/, "label");
  await playground.pane("After").getByRole("option", { name: /@labs/ }).first().click();
  await everywhere(/@labs/, /bl\s+labs/, "first");
  await playground.field("total").click();
  await everywhere(/%total = phi/, /\w/, "total");
});

test("a line of C++ lights its IR and its field", async ({ playground }) => {
  await playground.open("#example/generator");
  await playground.field("i").click();
  await expect(playground.source.locator(".lit", { hasText: "for (int i" })).toBeInViewport();
  await playground.source.locator(".cm-line", { hasText: "long total = 0" }).click();
  await expect(playground.field("total")).toHaveAttribute("aria-selected", "true");
  await expect(playground.editor.locator(".lit", { hasText: "%total = alloca" })).toBeInViewport();
});

test("the overview lists every coroutine by size, sorts, and opens one", async ({ playground, page }) => {
  const [relay = ""] = /^define ptr @relay[^]*?^}\n/m.exec(example("tight.ll")) ?? [];
  await playground.open();
  await playground.paste(relay + example("first-frame.ll").replaceAll(/^target.*/gm, ""));
  await playground.show("Overview");
  const names = page.getByRole("table", { name: "Coroutines" }).locator("td.name");
  await expect(names).toHaveText(["totals", "relay"]);
  await playground.button("Suspends").click();
  await expect(names).toHaveText(["relay", "totals"]);
  await playground.button("totals").click();
  await expect(playground.field("step")).toBeVisible();
});

test("selecting a suspend shows which bytes are live there", async ({ playground }) => {
  await playground.open();
  await playground.button("Suspend 0").click();
  await expect(playground.pane("Frame").locator(".piece.dead")).toHaveText(["total"]);
});

test("LLVM's layout, the tight one and the floor stand side by side", async ({ playground, page }) => {
  await playground.open("#example/tight");
  const column = (name: string) => page.getByRole("group", { name, exact: true });
  await expect(column("LLVM")).toContainText("56 bytes");
  await expect(column("Tight")).toContainText("24 bytes");
  await expect(column("Floor")).toContainText("24 bytes");
});

test("advice gives the bytes that it saves, and leads to its source line", async ({ playground, page }) => {
  await playground.open("#example/long-scope");
  const advice = page.getByRole("list", { name: "Advice" }).getByRole("listitem").first();
  await expect(advice).toContainText(/−38\d B.*scratch/);
  await advice.getByRole("button").click();
  await expect(playground.source.locator(".lit").first()).toContainText("scratch");
});

test("comparing with a pinned build names the field that made the frame grow", async ({ playground, page }) => {
  await playground.open();
  await playground.show("Compare");
  await playground.button("Pin this build").click();
  await playground.openFile("newer.ll", example("first-frame.ll").replace("[16 x i8]", "[48 x i8]"));
  await expect(page.getByRole("group", { name: "Changed frames" })).toContainText(/totals64 → 96 bytes\+32label/);
});

test("IR with no frame says why, and what a paste lost is listed", async ({ playground, page }) => {
  await playground.open();
  await playground.show(/^simplifycfg/);
  await page.getByRole("combobox", { name: "Coroutine" }).selectOption("Whole module");
  await expect(playground.pane("After")).toContainText("Outside functions");
  await playground.paste(
    await playground.download(playground.pane("After").getByRole("button", { name: "Download the code" })),
  );
  await expect(playground.pane("Frame")).toContainText("already split");
  await playground.paste(example("first-frame.ll").replaceAll(/^(target|declare).*/gm, ""));
  await expect(page.getByRole("list", { name: "Problems" })).toContainText("warning");
  await expect(playground.field("total")).toBeVisible();
});

test("each of many suspends can be selected", async ({ playground, page }) => {
  const yields = Array.from({ length: 20 }, (_, number) => `co_yield ${number};\n`).join("");
  await playground.open();
  await playground.compile(example("generator.cpp").replace("long total = 0;\n", `$&${yields}`));
  const list = page.getByRole("combobox", { name: "Suspend" });
  await expect(list.getByRole("option", { name: /uspend \d+/ })).toHaveCount(23);
  await list.selectOption({ label: "Suspend 13, source line 33" });
  await expect(playground.source.locator(".lit")).toHaveText("co_yield 12;");
  await expect(playground.pane("Frame").locator(".piece.live").first()).toBeVisible();
});

test("Layout promises what Shrink delivers, also for a frame that holds others", async ({ playground, page }) => {
  const size = async (name: string): Promise<number> =>
    parseInt(await page.getByRole("group", { name, exact: true }).locator("strong").innerText());
  await playground.open();
  await playground.openFile("nested.ll", clangOutput("tests/site/fixtures/nested-frames.cpp", "-O2"));
  await playground.frameSize("middle");
  const offer = playground.button(/^A tighter layout would save/);
  const promised = await offer.innerText();
  await offer.click();
  expect(promised).toContain(`save ${(await size("LLVM")) - (await size("Tight"))} bytes`);
});
