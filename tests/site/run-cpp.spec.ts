// C++ that the page's own clang compiles, in the Run view.

import type { Locator } from "@playwright/test";

import { example, fixture } from "./inputs";
import { current, output, press, status, value } from "./run-view";
import { expect, type Playground, test } from "./site";

async function openRun(playground: Playground, source: string): Promise<void> {
  await playground.open();
  await playground.compile(source);
  await playground.show("Run");
}

function alert(playground: Playground): Locator {
  return playground.pane("Frame").getByRole("alert");
}

async function breakOn(playground: Playground, line: number): Promise<void> {
  await playground.page.getByTitle(`Breakpoint on line ${line}`, { exact: true }).click();
  await playground.settled();
}

/** The source line of each stop on the way to the end. */
async function stops(playground: Playground): Promise<string[]> {
  const lines = [];
  await press(playground, "Run");
  while (!(await status(playground).innerText()).includes("Exited") && lines.length < 20) {
    lines.push((await current(playground).innerText()).replace(/\s+/g, " "));
    await press(playground, "Run");
  }
  return lines;
}

test("breakpoints stop once for each run of a source line, and move with it", async ({ playground, page }) => {
  await openRun(playground, example("generator.cpp"));
  await breakOn(playground, 20);
  await breakOn(playground, 23);
  const expected = (shift: number): string[] => [
    `${20 + shift} long total = 0;`,
    ...Array<string>(3).fill(`${23 + shift} co_yield total;`),
  ];
  expect(await stops(playground)).toEqual(expected(0));
  await page.getByLabel("Stage to run").selectOption({ label: "Before splitting" });
  await playground.settled();
  expect(await stops(playground)).toEqual(expected(0));

  await playground.source.press("ControlOrMeta+Home");
  await page.keyboard.type("\n\n");
  await playground.compiled();
  expect(await stops(playground)).toEqual(expected(2));
});

test("a line without code is refused, and Next line walks the source", async ({ playground, page }) => {
  await playground.open("#example/generator");
  await playground.show("Run");
  await breakOn(playground, 2);
  await expect(alert(playground)).toContainText("cannot stop on line 2");
  await expect(playground.button(/^Remove the breakpoint/)).toHaveCount(0);

  await playground.pane("Input").locator(".cm-lineNumbers").first().getByText("22", { exact: true }).click();
  await expect(playground.button("Remove the breakpoint on line 22")).toBeVisible();
  await press(playground, "Run");
  await expect(status(playground)).toContainText("line 22 in squares(int)");
  await expect(page.getByRole("list", { name: "Call stack" }).getByRole("listitem")).toHaveText([
    "squares(int)line 22",
    /resume.*coroutine:\d+$/,
    "mainline 29",
  ]);
  await press(playground, "Next line");
  await expect(current(playground)).toContainText("co_yield total");
  await playground.button("Show IR").click();
  await expect(current(playground)).toContainText("%");
});

test("a fault is told in source lines, and earns no green badge", async ({ playground, page }) => {
  await openRun(playground, fixture("use-after-destroy.cpp"));
  await press(playground, "Run");
  await expect(alert(playground)).toContainText(/line 24.*line 23/);
  await expect(alert(playground)).not.toContainText("IR line");
  await expect(page.getByRole("list", { name: "Call stack" })).toContainText("mainline 24");
  await expect(playground.pane("Frame").locator(".badge")).toHaveText("fails before and after");
  await alert(playground).getByRole("button", { name: "line 23" }).click();
  await expect(playground.source.locator(".lit")).toHaveText("  h.destroy();");
});

test("values are read as their source types", async ({ playground }) => {
  await openRun(playground, fixture("types.cpp"));
  await breakOn(playground, 19);
  await press(playground, "Run");
  await expect(value(playground, "u")).toContainText(/^4000000000/);
  await expect(value(playground, "aa")).toContainText(/^170/);
  await expect(value(playground, "big")).toContainText(/^18446744073709551615/);
});

test("every leak is listed, and the two streams keep their order", async ({ playground }) => {
  await openRun(playground, fixture("leaks.cpp"));
  await press(playground, "Run");
  await expect(alert(playground).locator("p")).toHaveText([/a\(\)/, /b\(\)/, /c\(\)/, /d\(\)/]);
  await expect(output(playground)).toHaveText("one\ntwo\nthree\n");
  await expect(output(playground).getByTitle("Standard error")).toHaveText("two\n");
});

test("a long output says what it leaves out, and can be shown whole", async ({ playground }) => {
  await openRun(playground, '#include <cstdio>\nint main() { for (int i = 0; i < 5000; ++i) printf("row %d\\n", i); }');
  await press(playground, "Run");
  await expect(playground.pane("Frame")).toContainText("The first 27890 bytes are left out");
  await press(playground, "Show all");
  await expect(output(playground)).toContainText(/^row 0\nrow 1\n/);
});

for (const level of ["-O0", "-O2"]) {
  test(`C++ that uses the standard library runs at ${level}`, async ({ playground }) => {
    await playground.open();
    await playground.compile(fixture("standard-library.cpp"), level);
    await playground.show("Run");
    await press(playground, "Run");
    await expect(status(playground)).toContainText("Exited with status 0");
    expect(await output(playground).textContent()).toBe(fixture("standard-library.txt"));
    await expect(playground.pane("Frame")).toContainText("same output before and after");
  });
}
