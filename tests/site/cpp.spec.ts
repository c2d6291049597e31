import { clangOutput, example, fixture, nativeFrameSizes } from "./inputs";
import { CLANG, expect, test } from "./site";

test("typed C++ gives a frame with its variable's name, and its errors show in place", async ({
  playground,
  page,
  site,
}) => {
  test.setTimeout(400_000);
  await playground.open();
  await playground.button("Write C++").click();
  await expect(playground.source, "the starting text is in place").toContainText("promise_type");
  await playground.show("Compiler");
  await playground.paste(example("generator.cpp").replaceAll("total", "running_sum"), playground.source);
  await playground.button("Compile").click();
  await expect(page.getByRole("progressbar", { name: /clang|C\+\+/ })).toBeVisible();
  await expect(playground.field("running_sum")).toBeVisible(CLANG);
  await expect(playground.pane("Input")).toContainText(/AArch64 Linux, with libstdc\+\+.* and glibc/);

  await playground.source.press("ControlOrMeta+End");
  await page.keyboard.type("int oops = missing;");
  await expect(page.getByRole("list", { name: "Problems" })).toContainText("undeclared identifier 'missing'", CLANG);
  await expect(playground.source.locator("[class*=cm-lint][class*=error]")).toBeAttached();
  await expect(playground.pane("Frame").getByText("stale")).toBeVisible();

  site.missing = /clang\//;
  await page.reload();
  await expect(page.getByRole("list", { name: "Problems" }), "clang comes from the cache").toContainText(
    "missing",
    CLANG,
  );
});

test("C++ pasted in place of IR is recognised, and a site without clang says so", async ({ playground, site }) => {
  playground.expectedErrors = /404/;
  site.missing = /clang\//;
  await playground.open();
  await playground.paste(example("generator.cpp"));
  await playground.button("Compile as C++").click();
  await expect(playground.pane("Input")).toContainText("clang could not be loaded");
  expect(await playground.download(playground.button("Download the source"))).toBe(example("generator.cpp"));
});

test("library types, limits and frames have the sizes of a real build for AArch64 Linux", async ({ playground }) => {
  const sizes = (ir: string): string | undefined => /^@sizes = .*?(\[i64 .*?\])/m.exec(ir)?.[1];
  await playground.open();
  await playground.compile(fixture("library-sizes.cpp"));
  const real = sizes(clangOutput("tests/site/fixtures/library-sizes.cpp"));
  expect(real, "SIZE_MAX has 64 bits").toContain("i64 -1");
  expect(sizes(await playground.inputText())).toBe(real);

  const frames = nativeFrameSizes("library-sizes.cpp", "-O0");
  expect([...frames.keys()]).toEqual(["callback", "locked", "choice"]);
  for (const [name, size] of frames) expect(await playground.frameSize(name), name).toBe(size);
});

test("the lesson on scopes works when it is followed, and stays on screen", async ({ playground }) => {
  await playground.open("#example/long-scope");
  const source = example("long-scope.cpp");
  await playground.paste(source.replace(/(.*scratch.*\n){3}/, "  {\n$&  }\n"), playground.source);
  await playground.pressCompile();
  await expect(playground.pane("Input")).toContainText("Press Find edits");
  await playground.show("Layout");
  await expect(playground.field("result")).toBeVisible();
  await expect(playground.field("scratch")).toHaveCount(0);
});

test("at -O2 the frame is the optimiser's: a call that is seldom made is not elided", async ({ playground }) => {
  await playground.open();
  await playground.compile(fixture("cold-elidable-call.cpp"), "-O2");
  expect(await playground.frameSize("parent")).toBe(32);
  expect(await playground.frameSize("child")).toBe(nativeFrameSizes("cold-elidable-call.cpp", "-O2").get("child"));
});

test("an estimate is marked wherever its size is shown", async ({ playground, page }) => {
  const note = playground.pane("Frame").getByRole("note");
  await playground.open();
  await playground.openFile("front-end.ll", clangOutput("static/examples/generator.cpp", "-O2"));
  await expect(note).toContainText("estimate This IR has yet to be optimised");
  await expect(page.getByRole("combobox", { name: "Coroutine" })).toContainText(/squares\(int\) · ≈ \d+ B/);
  expect(await playground.download(playground.button("Download the frame"))).toContain("An estimate.");
  await playground.show("Shrink");
  await expect(note).toContainText("estimate");
  await playground.show("Overview");
  await expect(page.getByRole("table", { name: "Coroutines" })).toContainText("estimate");
  await playground.show("Compare");
  await playground.button("Pin this build").click();
  await expect(note).toContainText("Both builds");
});
