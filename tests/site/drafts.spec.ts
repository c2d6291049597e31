// Nothing that the user wrote is lost.

import type { Page } from "@playwright/test";

import { example, fixture, manyCoroutines } from "./inputs";
import { expect, Playground, test } from "./site";

function naming(field: string): string {
  return example("escape.ll").replaceAll("published", field);
}

async function typeDraft(playground: Playground, field: string): Promise<void> {
  await playground.paste(naming(field));
  await playground.typeAtEnd("; mine");
  await expect(playground.field(field)).toBeVisible();
}

async function openExample(playground: Playground, title: RegExp): Promise<void> {
  await playground.button("Examples").click();
  await playground.button(title).click();
}

/** The titles in the list of drafts. */
async function listedDrafts(playground: Playground): Promise<string[]> {
  await playground.button("Examples").click();
  await expect(playground.page.getByRole("dialog")).toBeVisible();
  const titles = await playground.page.locator(".draft strong").allTextContents();
  await playground.button("Close").click();
  return titles;
}

/** Has writes to IndexedDB come to nothing, as one does that the page does not outlive. */
async function loseWrites(page: Page): Promise<void> {
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => ({}) as IDBRequest<IDBValidKey>;
    Object.defineProperty(IDBTransaction.prototype, "oncomplete", { set: () => {} });
  });
}

const ABSENCES: Record<string, { leave(tab: Playground): Promise<unknown>; back(tab: Playground): Promise<unknown> }> = {
  "has been reloaded": { leave: ({ page }) => page.reload(), back: ({ page }) => page.reload() },
  "shows an example": { leave: (tab) => openExample(tab, /^Values that/), back: ({ page }) => page.goBack() },
  "shows another site": { leave: ({ page }) => page.goto("about:blank"), back: ({ page }) => page.goBack() },
};

for (const [absence, { leave, back }] of Object.entries(ABSENCES)) {
  test(`another tab's edits spare the draft of a tab that ${absence}`, async ({ playground, context }) => {
    await playground.open();
    await typeDraft(playground, "first");
    await leave(playground);
    const other = new Playground(await context.newPage(), playground.url);
    await other.open();
    await expect(other.field("first")).toBeVisible();
    await other.typeAtEnd(" and theirs");
    await other.paste(naming("second"));
    await expect(other.field("second")).toBeVisible();
    await other.page.reload();
    await expect(other.field("second")).toBeVisible();

    await back(playground);
    await expect(playground.field("first")).toBeVisible();
    expect(await playground.inputText()).toBe(`${naming("first")}; mine`);
  });
}

test("a tab carries on with its own draft after a reload", async ({ playground, page }) => {
  await playground.open();
  await typeDraft(playground, "first");
  await page.reload();
  await expect(playground.field("first")).toBeVisible();
  await playground.typeAtEnd(" still");
  expect(await listedDrafts(playground)).toHaveLength(1);
});

test("new documents are no drafts, and opened files never push typed work out", async ({ playground }) => {
  await playground.open();
  await typeDraft(playground, "first");
  await expect.poll(() => listedDrafts(playground)).toEqual(["two_locals"]);
  for (let presses = 0; presses < 21; presses++) await playground.button("Write C++").click();
  expect(await listedDrafts(playground)).toEqual(["two_locals"]);
  for (let file = 0; file < 22; file++) await playground.openFile(`file-${file}.ll`, naming("copy"));
  await expect.poll(() => listedDrafts(playground)).toHaveLength(21);
  expect(await listedDrafts(playground)).toContain("two_locals");
});

test("a draft can be deleted, and brought back", async ({ playground, page }) => {
  await playground.open();
  for (const name of ["one.ll", "two.ll"]) await playground.openFile(name, naming("copy"));
  await playground.button("Examples").click();
  await playground.button("Delete one.ll").click();
  await playground.button("Bring back one.ll").click();
  await playground.button("Delete two.ll").click();
  await expect(playground.button("Bring back two.ll")).toBeVisible();
  await page.goto("about:blank");
  await playground.open();
  expect(await listedDrafts(playground)).toEqual(["one.ll"]);
});

test("pasting another text over typed work leaves that in its draft", async ({ playground }) => {
  await playground.open();
  await typeDraft(playground, "first");
  await playground.paste(example("tight.ll"));
  await expect(playground.field("d")).toBeVisible();
  await playground.button("Back to your draft").click();
  await expect(playground.field("first")).toBeVisible();
  expect(await playground.inputText()).toBe(`${naming("first")}; mine`);
});

test("the last keys survive a reload that cuts off the save of a large input", async ({ playground, page }) => {
  const large = manyCoroutines(200_000);
  expect(large.length, "it is too large for local storage").toBeGreaterThan(5_300_000);
  await playground.open();
  await playground.openFile("large.ll", large);
  await playground.settled();
  await expect.poll(() => listedDrafts(playground)).toEqual(["large.ll"]);
  await loseWrites(page);
  await playground.typeAtEnd("; the last line");
  await page.reload();
  await playground.settled();
  expect((await playground.inputText()) === `${large}; the last line`).toBe(true);
});

test("the page asks before it leaves a text that it has no way to keep", async ({ playground, page }) => {
  await playground.open();
  await loseWrites(page);
  await playground.paste(manyCoroutines(200_000));
  const asking = page.waitForEvent("dialog");
  await page.close({ runBeforeUnload: true });
  const question = await asking;
  expect(question.type()).toBe("beforeunload");
  await question.accept();
});

test("a key in the empty IR box leaves the C++ alone", async ({ playground }) => {
  await playground.open();
  await playground.button("Write C++").click();
  await expect(playground.source).toContainText("promise_type");
  await playground.editor.press("x");
  await expect(playground.editor).toHaveText("x");
  await expect(playground.source).toContainText("promise_type");
});

test("an edit of the IR outlasts a touch of the C++, and Compile keeps it within reach", async ({ playground }) => {
  await playground.open("#example/generator");
  await playground.pressCompile();
  await playground.typeAtEnd("; by hand");
  await playground.typeAtEnd("// touched", playground.source);
  await expect(playground.clangStatus).toContainText("You edited the IR, so clang waits");
  expect(await playground.inputText()).toContain("; by hand");

  await playground.pressCompile();
  expect(await playground.inputText()).not.toContain("; by hand");
  await playground.editor.press("ControlOrMeta+z");
  expect(await playground.inputText()).toContain("; by hand");
  await playground.editor.press("ControlOrMeta+Shift+z");
  await playground.button("Back to your draft").click();
  await expect.poll(() => playground.inputText()).toContain("; by hand");
});

test("text fields keep what is being typed while compiles start and end", async ({ playground, page }) => {
  await playground.open("#example/generator");
  await playground.button("Compile").click();
  await playground.flags.press("End");
  await page.keyboard.type(" -DA");
  await playground.compiled();
  await page.keyboard.type(" -DB");
  await expect(playground.flags).toHaveValue("-O0 -g -DA -DB");

  await playground.button("Options").click();
  await page.getByRole("textbox", { name: "Passes" }).pressSequentially("coro-ea");
  await playground.compiled();
  await expect(page.getByRole("textbox", { name: "Passes" })).toHaveValue("coro-ea");
});

test("Open in full takes along what was typed in an embed", async ({ playground, page, context }) => {
  await playground.open("?embed#example/escape");
  await playground.show("Input");
  await playground.typeAtEnd("; in the embed");
  const [opened] = await Promise.all([
    context.waitForEvent("page"),
    page.getByRole("link", { name: "Open in full" }).click(),
  ]);
  const full = new Playground(opened, playground.url);
  await expect(full.field("published")).toBeVisible();
  expect(await full.inputText()).toBe(`${example("escape.ll")}; in the embed`);
});

test("a draft and the tab are named for what they hold, and an edit keeps its lesson", async ({ playground, page }) => {
  await playground.open("#example/escape");
  await playground.paste(example("escape.ll").replace(/^ *store ptr %published, ptr @watched.*\n/m, ""));
  await expect(playground.field("published")).toHaveCount(0);
  await page.reload();
  await expect(page).toHaveTitle("An address that escapes (edited) · Coroscope");
  await expect(playground.pane("Input")).toContainText("Delete that store");

  await playground.paste(example("tight.ll"));
  await expect(page).toHaveTitle("relay · Coroscope");
  await expect(playground.pane("Input")).not.toContainText("Delete that store");
  await expect.poll(() => listedDrafts(playground)).toEqual(["relay", "An address that escapes (edited)"]);
});

// The fixture is what version 0.1 left in IndexedDB. It stays for ever, unchanged.
test("the drafts of version 0.1 still open", async ({ playground, page }) => {
  await playground.open();
  await page.evaluate(async (json) => {
    const opening = indexedDB.open("coroscope");
    await new Promise((resolve) => opening.addEventListener("success", resolve));
    const transaction = opening.result.transaction("drafts", "readwrite");
    for (const [key, value] of JSON.parse(json) as [string, unknown][]) transaction.objectStore("drafts").put(value, key);
    await new Promise((resolve) => transaction.addEventListener("complete", resolve));
  }, fixture("drafts-1.json"));
  await page.goto("about:blank");
  await playground.open();
  await expect(playground.field("kept")).toBeVisible();
  await expect(playground.source).toContainText("char kept[100]");
  await expect(playground.flags).toHaveValue("-O0 -fno-exceptions");

  await playground.button("Examples").click();
  await page.getByRole("group", { name: "Your drafts" }).getByText("An address that escapes").click();
  await expect(playground.field("published")).toBeVisible();
  expect(await playground.inputText()).toBe(`${example("escape.ll")}; typed in the released page`);
});
