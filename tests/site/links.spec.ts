import { deflateSync } from "node:zlib";

import { clangOutput, coroscope, example, fixture } from "./inputs";
import { expect, Playground, test } from "./site";

test("a permalink restores input, options, stage, pane and selection", async ({ playground, page }) => {
  await playground.open();
  await playground.paste(example("tight.ll"));
  await playground.button("Options").click();
  await page.getByRole("radio", { name: "Tight" }).check();
  await page.keyboard.press("Escape");
  await playground.show(/^coro-cleanup/);
  await playground.field("c").click();
  await playground.button("Maximise Frame").click();
  const link = await playground.share();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link);

  await page.goto("about:blank");
  await page.goto(link);
  await expect(playground.reason).toContainText("%c");
  await expect(playground.pane("Frame")).toContainText("24 bytes");
  await expect(playground.pane("Input")).toBeHidden();
  await playground.button("Restore Frame").click();
  await expect(playground.tab(/^coro-cleanup/)).toHaveAttribute("aria-selected", "true");
  expect(await playground.download(playground.button("Download the input"))).toBe(example("tight.ll"));
});

// Links live on in bug reports. The fixture of each format stays for ever, unchanged.
test("a link of format 1 still opens", async ({ playground, page }) => {
  await playground.open(`#${fixture("link-1.txt").trim()}`);
  await expect(playground.reason).toContainText("%c");
  await expect(playground.tab(/^coro-cleanup/)).toHaveAttribute("aria-selected", "true");
  await playground.button("Options").click();
  await expect(page.getByRole("radio", { name: "Tight" })).toBeChecked();
});

test("the command line's link to 3,000 lines of clang's IR opens with every pane filled", async ({
  playground,
  page,
}) => {
  test.slow();
  const input = clangOutput();
  expect(input.split("\n").length).toBeGreaterThan(3000);
  await page.goto(coroscope(["link", `--base=${playground.url}`], input));
  await expect(playground.pane("Before")).toContainText("naturals(int)");
  await expect(playground.pane("After")).toContainText(".resume");
  await expect(playground.field("number")).toBeVisible();
  await expect(playground.pane("Assembly")).toContainText("stp");
});

test("a damaged, over-long or too new link says so", async ({ playground, page }) => {
  const bomb = deflateSync(Buffer.alloc(65 << 20, " ")).toString("base64url");
  const cases = [
    [fixture("link-1.txt").slice(0, 200), "damaged"],
    [`1.${bomb}`, "too long"],
    ["9.AAAA", "newer Coroscope"],
    ["example/none", "no example"],
  ];
  for (const [fragment, message] of cases) {
    await playground.open(`#${fragment}`);
    await expect(page.getByRole("alert")).toContainText(message!);
    await expect(playground.field("total")).toBeVisible();
  }
});

test("Back and Forward move between documents, each as it was left", async ({ playground, page }) => {
  await playground.open();
  await playground.show(/^coro-early/);
  await playground.button("Examples").click();
  await playground.button(/^An address that escapes/).click();
  await expect(playground.field("published")).toBeVisible();
  await playground.paste(example("tight.ll"));
  await expect(playground.field("d")).toBeVisible();
  await page.goBack();
  await expect(playground.field("published")).toBeVisible();
  await page.goBack();
  await expect(playground.field("total")).toBeVisible();
  await expect(playground.tab(/^coro-early/)).toHaveAttribute("aria-selected", "true");
  await page.goForward();
  await expect(playground.field("published")).toBeVisible();
  await page.goForward();
  await expect(playground.field("d")).toBeVisible();
});

test("the draft survives a reload, and opening and editing someone's link", async ({ playground, page }) => {
  await playground.open();
  await playground.openFile("mine.ll", example("escape.ll").replaceAll("published", "mine"));
  await expect(playground.field("mine")).toBeVisible();
  await page.reload();
  await expect(playground.field("mine")).toBeVisible();

  await page.goto("about:blank");
  await playground.open(`#${fixture("link-1.txt").trim()}`);
  await expect(playground.button("Back to your draft")).toBeVisible();
  await playground.editor.press("ControlOrMeta+End");
  await page.keyboard.type("; a note");
  await playground.button("Examples").click();
  await playground.button(/^mine\.ll/).click();
  await expect(playground.field("mine")).toBeVisible();
});

test("embed mode is compact, and leaves drafts alone", async ({ playground, page }) => {
  await page.setViewportSize({ width: 1000, height: 520 });
  await playground.open("?embed#example/escape");
  await expect(page.getByRole("region")).toHaveCount(1);
  await expect(playground.field("published")).toBeInViewport();
  await expect(playground.button("Share")).toHaveCount(0);
  await expect(page.getByRole("link", { name: "Open in full" })).toHaveAttribute(
    "href",
    `${playground.url}#example/escape`,
  );
  await playground.show("Input");
  await playground.paste(example("tight.ll"));
  await playground.show("Frame");
  await expect(playground.field("d")).toBeVisible();
  await playground.open();
  await expect(playground.field("total")).toBeVisible();
});

test("two tabs that edit one draft each keep their text", async ({ playground, page, context }) => {
  const naming = (field: string): string => example("escape.ll").replaceAll("published", field);
  await playground.open();
  await playground.openFile("mine.ll", naming("original"));
  await expect(playground.field("original")).toBeVisible();
  const other = new Playground(await context.newPage(), playground.url);
  await other.open();
  await expect(other.field("original")).toBeVisible();

  const tabs = [[other, "second"], [playground, "first"]] as const;
  for (const [tab, field] of tabs) {
    await tab.paste(naming(field));
    await expect(tab.field(field)).toBeVisible();
  }
  await Promise.all([page.reload(), other.page.reload()]);
  for (const [tab, field] of tabs) await expect(tab.field(field)).toBeVisible();
});

test("a reload keeps the selected field", async ({ playground, page }) => {
  await playground.open();
  await playground.field("label").click();
  await page.reload();
  await expect(playground.reason).toContainText("%label");
});

test("an embed opens on what was shared, not on the input", async ({ playground, page }) => {
  await playground.open();
  await playground.button("Examples").click();
  await playground.button("Paste IR or SIL").click();
  await expect(playground.editor).toContainText("Paste LLVM IR");
  await playground.paste(example("escape.ll"));
  await expect(playground.field("published")).toBeVisible();
  const ofFrame = await playground.share();
  await playground.show("Calls");
  await playground.button("Dismiss").click();
  const ofCalls = await playground.share();

  await page.goto(ofFrame.replace("#", "?embed#"));
  await expect(playground.field("published")).toBeVisible();
  await page.goto(ofCalls.replace("#", "?embed#"));
  await expect(playground.tab("Calls")).toHaveAttribute("aria-selected", "true");
  await page.goto(`${playground.url}?embed#${fixture("link-1-cpp.txt").trim()}`);
  await expect(playground.field("kept")).toBeVisible();
});

test("a pin survives a reload, goes into links, and can be removed", async ({ playground, page, context }) => {
  const changes = ({ page: tab }: Playground) => tab.getByRole("group", { name: "Changed frames" });
  await playground.open();
  await playground.show("Compare");
  await playground.button("Pin this build").click();
  await playground.openFile("newer.ll", example("first-frame.ll").replace("[16 x i8]", "[48 x i8]"));
  await page.reload();
  await expect(changes(playground)).toContainText("64 → 96 bytes");

  const reader = new Playground(await context.newPage(), await playground.share());
  await reader.open();
  await expect(changes(reader)).toContainText("64 → 96 bytes");
  await reader.button("Unpin").click();
  await expect(changes(reader)).toHaveCount(0);
  await reader.page.reload();
  await expect(reader.pane("Frame")).toContainText("Pin this build. Then edit it");
});
