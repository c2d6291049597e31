import { fixture, linkAndRun } from "./inputs";
import { expect, test } from "./site";

test("the Calls view gives each argument's register, and where its flag came from", async ({ playground }) => {
  await playground.open("#example/declared-flags");
  const call = playground.pane("Assembly").getByRole("option", { name: /call takes_self/ });
  await expect(call).toContainText(/x20ptr %objectswiftself, from the declaration/);
  await call.getByText("x20", { exact: true }).click();
  for (const pane of ["Input", "After"] as const) await expect(playground.lit(pane)).toContainText("@takes_self");
  await playground.show("Code");
  await expect(playground.lit("Assembly").first()).toContainText("x20");
});

test("a resume function takes its context in x22 and swiftself in x20", async ({ playground }) => {
  await playground.open("#example/swiftself");
  await expect(playground.pane("Assembly").getByRole("option", { name: /^job\.resume\.0/ })).toContainText(
    /x22.*swiftasync.*x20.*swiftself/,
  );
});

test("directives are hidden until they are asked for", async ({ playground }) => {
  await playground.open("#example/escape");
  await expect(playground.pane("Assembly")).not.toContainText(".cfi");
  await playground.button("directives").click();
  await expect(playground.pane("Assembly")).toContainText(".cfi");
});

test("the Variables view says where each variable lives, or why it is lost", async ({ playground, page }) => {
  await playground.open("#example/salvage");
  const row = (name: string) =>
    page.getByRole("grid", { name: "Variables" }).getByRole("row", { name: new RegExp(`^${name}`) });
  await expect(row("table").getByRole("gridcell").nth(2)).toContainText("frame + ");
  await expect(row("check").getByRole("gridcell").nth(2)).toContainText("not kept");
  await row("count").click();
  await expect(playground.editor.locator("[data-role=defined]")).toContainText("%count = call");
});

test("only the whole module's assembly is offered as a file, and C++ from the page links", async ({ playground }) => {
  await playground.open();
  await playground.compile(fixture("standard-library.cpp"));
  await expect(playground.button("Copy the assembly")).toBeVisible();
  await expect(playground.button("Download the assembly")).toHaveCount(0);
  await playground.button(/^Show the whole module/).click();
  await playground.settled();
  const assembly = await playground.download(playground.button("Download the assembly"));
  expect(linkAndRun(assembly, test.info().outputPath("program"))).toBe(fixture("standard-library.txt"));
});
