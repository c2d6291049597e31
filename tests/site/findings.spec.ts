import { expectAccessible } from "./accessible";
import { example } from "./inputs";
import { CLANG, expect, test } from "./site";

test("a bug is underlined as it is typed, is kept in a link, and goes with its cure", async ({ playground, page }) => {
  const buggy = example("dangling-reference.cpp");
  const underlined = playground.source.locator(".cm-lintRange");
  await playground.open();
  await playground.compile(buggy.replace("const Rows& rows", "Rows rows"), "-O2");
  await expect(playground.findings).toHaveAttribute("aria-busy", "false", CLANG);
  await expect(playground.findings).toBeEmpty();

  await playground.paste(buggy.replaceAll("rows", "größen"), playground.source);
  await expect(playground.findings).toContainText("größen is destroyed while audit() may still read it", CLANG);
  await playground.button("Show the steps").click();
  await expect(underlined).toHaveText(["größen", "audit", "}"]);

  const link = await playground.share();
  await page.goto("about:blank");
  await page.goto(link);
  await expect(playground.findings).toContainText("audit() may still read it");

  await playground.paste(buggy.replace("audit(rows);", "audit(rows); // coroscope-ignore"), playground.source);
  await expect(playground.findings).toBeEmpty(CLANG);
  await expect(underlined).toHaveCount(0);
});

test("the steps light up in order, and an edit marks the finding stale", async ({ playground, page }) => {
  await playground.open("#example/dangling-reference");
  const step = (number: number) => playground.source.locator(`[data-role="step ${number}"]`);
  await expect(step(1)).toContainText("audit(rows)");
  await expect(step(2)).toHaveText("}");
  await expect(step(3)).toContainText("printf");
  await expect(step(3)).toHaveCSS("animation-delay", "1s");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expectAccessible(page);

  await playground.typeAtEnd("// more", playground.source);
  await expect(playground.findings.locator(".badge")).toHaveText("stale");
  await expect(step(1)).toHaveCount(0);
});

const FAULTS = {
  "dangling-reference": /rows in send\(\) after the function returned/,
  "dangling-closure": /a temporary in greet\(int\) after the function returned/,
  "held-lock": /deadlock/i,
};

for (const [slug, fault] of Object.entries(FAULTS)) {
  test(`one click runs ${slug} to its fault, with no clang`, async ({ playground, site }) => {
    await playground.open(`#example/${slug}`);
    await playground.button("Run to the fault").click();
    await expect(playground.pane("Frame")).toContainText(fault);
    expect([...site.served].filter((file) => file.startsWith("clang/"))).toEqual([]);
  });
}
