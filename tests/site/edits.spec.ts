import { expectAccessible } from "./accessible";
import { CLANG, expect, test } from "./site";

test("an edit is applied, gives the promised size, and is undone", async ({ playground, page }) => {
  const edit = page.getByRole("group", { name: /^Edit of/ });
  const size = page.getByRole("group", { name: "LLVM", exact: true }).locator("strong");
  const sourceText = () => playground.download(playground.button("Download the source"));
  await playground.open("#example/long-scope");
  const original = await sourceText();
  await playground.button("Find edits").click();
  await expect(edit.locator("ins").first()).toHaveText(/^\+\s+\{$/, CLANG);
  await expectAccessible(page);
  const [, before, after] = /(\d+) → (\d+) bytes/.exec(await edit.innerText()) ?? [];
  expect(Number(before) - Number(after)).toBeGreaterThan(300);
  await expect(size).toHaveText(`${before} bytes`);

  await playground.button("Apply").click();
  await expect(size).toHaveText(`${after} bytes`, CLANG);
  await expect(edit).toContainText(`${before} → ${after} bytes applied`);
  await playground.button("Undo").click();
  await expect(size).toHaveText(`${before} bytes`, CLANG);
  expect(await sourceText()).toBe(original);

  await playground.button("Apply").click();
  await playground.source.press("ControlOrMeta+z");
  await expect(playground.button("Apply")).toBeVisible();
  expect(await sourceText()).toBe(original);

  await playground.typeAtEnd("// another text", playground.source);
  await expect(edit).toHaveCount(0);
});

test("an edit that rests on unseen code says so, and a source that does not compile says why", async ({ playground, page }) => {
  await playground.open("#example/long-scope");
  const original = await playground.download(playground.button("Download the source"));
  const unseen = "void lend(char*);\ntask lends() { char text[300]; lend(text); co_await std::suspend_always{}; }\n";
  await playground.paste(original + unseen, playground.source);
  await playground.button("Find edits").click();
  const edit = page.getByRole("group", { name: "Edit of lends()" });
  await expect(edit).toContainText(/assumes.*lend\(\)/, CLANG);
  await expect(edit.getByRole("button")).toHaveText("Apply unproven");

  await playground.typeAtEnd("nonsense", playground.source);
  await playground.button("Find edits").click();
  await expect(playground.pane("Frame")).toContainText(/The search failed.*nonsense/, CLANG);
});
