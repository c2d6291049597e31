import { readFileSync } from "node:fs";

import type { Locator, Page } from "@playwright/test";

import { expectAccessible } from "./accessible";
import { build, coroscope, manyFutures } from "./builds";
import { example } from "./inputs";
import { expect, type Playground, ROOT, test } from "./site";

class Atlas {
  constructor(readonly page: Page) {}

  get search(): Locator {
    return this.page.getByRole("textbox", { name: "Search the frames" });
  }

  get ranking(): Locator {
    return this.page.getByRole("listbox", { name: "Frames" }).getByRole("option");
  }

  get card(): Locator {
    return this.page.getByRole("group", { name: "Chosen frame" });
  }

  get blame(): Locator {
    return this.page.getByRole("note", { name: "Largest part" });
  }

  get trail(): Locator {
    return this.page.getByRole("navigation", { name: "Zoom" });
  }

  get tiles(): Locator {
    return this.page.getByRole("group", { name: "Treemap" }).getByRole("button");
  }

  tile(name: RegExp): Locator {
    return this.page.getByRole("group", { name: "Treemap" }).getByRole("button", { name });
  }
}

/** As from a file manager. */
async function drop({ page }: Playground, name: string, bytes: Buffer): Promise<void> {
  const dataTransfer = await page.evaluateHandle(
    async ([fileName = "", base64 = ""]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], fileName));
      return transfer;
    },
    [name, bytes.toString("base64")],
  );
  await page.locator("main").dispatchEvent("drop", { dataTransfer });
}

test("a dropped Rust binary leads to the guilty local, and never leaves the browser", async ({ playground, page }, info) => {
  const atlas = new Atlas(page);
  const source = example("built/server.rs").replaceAll("buffer", "hoard").replace("4096", "20000");
  const binary = readFileSync(build(info.outputPath(), "server.rs", source));
  await playground.open();
  const sent: string[] = [];
  page.context().on("request", (request) => request.method() !== "GET" && sent.push(request.url()));
  await drop(playground, "server", binary);

  await expect(atlas.ranking.first()).toContainText("server::serve");
  await expect(atlas.blame).toContainText(/hoard in server::handle › .*reload › .*read_file20,000 bytes · 97% · server.rs:26/);
  await atlas.blame.getByRole("button").click();
  await expect(atlas.card.getByRole("heading")).toContainText("server::config::read_file");
  await expect(atlas.card.getByRole("row", { selected: true })).toContainText("hoard[u8; 20000]");
  await expect(atlas.card.getByRole("list", { name: "Advice" })).toContainText("−20,000 B");
  await expect(atlas.tile(/^hoard, 20,000 bytes/)).toHaveClass(/lit/);
  expect(sent).toEqual([]);

  const link = await playground.share();
  expect(link.length).toBeLessThan(binary.length / 100);
  await page.goto("about:blank");
  await page.goto(link);
  await expect(atlas.card.getByRole("row", { selected: true })).toContainText("hoard");
});

test("each state has its own bytes, and the treemap opens into futures and members", async ({ playground, page }) => {
  const atlas = new Atlas(page);
  await playground.open("#example/rust-futures");
  await atlas.ranking.filter({ hasText: "server::handle" }).click();
  const pieces = atlas.card.locator(".piece.kind-frame").first();
  await expect(atlas.card.getByRole("button", { pressed: true })).toContainText("line 46");
  await expect(pieces).toHaveAttribute("title", /4,168 bytes/);
  await atlas.card.getByRole("button", { name: /^line 48/ }).click();
  await expect(pieces).toHaveAttribute("title", /1,048 bytes/);
  await expect(atlas.tile(/^unused in this state/).first()).toBeVisible();
  await atlas.tile(/send, 1,048/).click({ position: { x: 9, y: 9 } });
  await expect(atlas.card).toContainText("packet is stored twice");

  await atlas.ranking.first().click();
  await atlas.card.getByRole("row", { name: /request/ }).click();
  await expect(atlas.tiles).toHaveText([/path256 bytes/, /cookies128 bytes/, /is_admin/]);
  const [path, cookies] = await Promise.all([0, 1].map((at) => atlas.tiles.nth(at).boundingBox()));
  expect((path!.width * path!.height) / (cookies!.width * cookies!.height)).toBeCloseTo(2, 1);
});

test("the keyboard searches, walks the list, and zooms in and out", async ({ playground, page }) => {
  const atlas = new Atlas(page);
  await playground.open("#example/rust-futures");
  await atlas.search.pressSequentially("NET re");
  await expect(atlas.ranking).toHaveText([/net::read/, /net::ready/]);
  await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowDown");
  await expect(atlas.card.getByRole("heading")).toContainText("net::ready");

  await atlas.search.fill("");
  await expect(atlas.tiles.first()).toHaveAccessibleName("config, 2 frames");
  await atlas.tiles.first().press("Enter");
  await expect(atlas.trail).toHaveText("All framesconfig");
  await expect(atlas.tiles.first()).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(atlas.trail).toContainText("reload");
  await page.keyboard.press("Escape");
  await expect(atlas.trail).toHaveText("All framesconfig");
});

test("two GCC builds are compared, also after a reload and in a link", async ({ playground, page }, info) => {
  const grown = example("built/upload.cpp").replace("token[32]", "token[96]");
  await playground.open();
  await page.locator("input[type=file]").setInputFiles(build(info.outputPath("old"), "upload.cpp"));
  await expect(new Atlas(page).blame).toContainText("scratch");
  await playground.show("Compare");
  await page.getByLabel("Open a newer build").setInputFiles(build(info.outputPath("new"), "upload.cpp", grown));
  const changes = page.getByRole("group", { name: "Changed frames" });
  const change = /upload\(int\).*\+64header136 → 200 bytes · upload.cpp:23 · token \+64/;
  await expect(changes).toContainText(change);
  await expect(playground.pane("Frame")).toContainText("1 changed, 1 the same");
  await page.reload();
  await expect(changes).toContainText(change);
  const link = await playground.share();
  await page.goto("about:blank");
  await page.goto(link);
  await expect(changes).toContainText(change);
});

test("a binary that cannot be read says why, and what was open stays", async ({ playground, page }, info) => {
  const whole = readFileSync(build(info.outputPath("whole"), "upload.cpp"));
  const bad: [Buffer, RegExp][] = [
    [readFileSync(build(info.outputPath("stripped"), "upload.cpp", undefined, ["-s"])), /no debug info; build it with -g/],
    [whole.subarray(0, whole.length / 2), /damaged/],
    [Buffer.from("Microsoft C/C++ MSF 7.00\r\n"), /PDB.* not supported/],
    [Buffer.from("BC\xC0\xDE", "latin1"), /llvm-dis/],
  ];
  await playground.open();
  for (const [bytes, why] of bad) {
    await drop(playground, "program", bytes);
    await expect(page.getByRole("alert")).toContainText(why);
    await expect(playground.field("total")).toBeVisible();
  }
  await drop(playground, "cut.json", Buffer.from(example("built/server.json").slice(0, 2000)));
  await expect(playground.pane("Frame").getByRole("alert")).toContainText(/line \d+/);
});

test("frames that a build does not describe are said to be missing", async ({ playground, page }, info) => {
  await playground.open();
  await drop(playground, "thin", readFileSync(build(info.outputPath(), "server.rs", undefined, [])));
  await expect(playground.pane("Frame").getByRole("note")).toContainText("build with full debug info");
  await page.reload();
  await expect(playground.pane("Frame").getByRole("note")).toContainText("build with full debug info");
});

test("pasted JSON keeps its reasons, and opens elided frames", async ({ playground, page }) => {
  const atlas = new Atlas(page);
  const file = "tests/site/fixtures/nested-frames.cpp";
  await playground.open();
  await playground.paste(coroscope(ROOT, "frames", "--json", "--clang=clang++-22", file, "--", "-O2"));
  await expect(atlas.blame).toContainText("history in middle(long) › leaf(long)");
  await expect(atlas.card).toContainText("Passed in, kept across the initial suspend");
  const saved = await playground.download(playground.button("Download the frames"));
  expect(saved).toContain("tight_size");
});

test("rustc's IR and split IR show their frames beside the editor", async ({ playground, page }, info) => {
  const atlas = new Atlas(page);
  const ir = readFileSync(build(info.outputPath(), "server.rs", undefined, ["-g", "--emit=llvm-ir"]), "utf8");
  await playground.open();
  await playground.paste(ir);
  await expect(atlas.blame).toContainText("buffer");
  await expect(playground.editor).toBeVisible();

  await playground.open("#example/generator");
  await playground.show(/^simplifycfg/);
  await page.getByRole("combobox", { name: "Coroutine" }).selectOption("Whole module");
  await expect(playground.pane("After")).toContainText("Outside functions");
  await playground.paste(
    await playground.download(playground.pane("After").getByRole("button", { name: "Download the code" })),
  );
  await expect(atlas.card).toContainText("total");
  await expect(playground.pane("Frame").getByRole("note").first()).toContainText("already split");
  await playground.paste(example("first-frame.ll"));
  await expect(playground.field("total")).toBeVisible();
});

test("of 21,000 frames only a few are drawn, and each can be found", async ({ playground, page }) => {
  const atlas = new Atlas(page);
  await playground.open();
  const buffer = Buffer.from(manyFutures(3000));
  await page.locator("input[type=file]").setInputFiles({ name: "many.json", mimeType: "application/json", buffer });
  await expect(playground.pane("Frame")).toContainText("21,000 frames");
  await expect(atlas.ranking).toHaveCount(100);
  await expect(atlas.ranking.first()).toContainText("crate2999::serve");
  expect(await atlas.tiles.count()).toBeLessThan(1000);
  await atlas.tile(/smaller/).last().click();
  await expect(atlas.trail).toContainText("smaller");
  await atlas.search.fill("crate1234:: send");
  await expect(atlas.ranking).toHaveText([/crate1234::net::send/]);
});

test("names that look like markup stay text", async ({ playground, page }) => {
  const markup = "<b id=made>&amp;";
  await playground.open();
  await drop(playground, `${markup}.json`, Buffer.from(example("built/server.json").replaceAll(/buffer|serve/g, markup)));
  await expect(new Atlas(page).blame).toContainText(markup);
  await expect(page.locator("#made")).toHaveCount(0);
});

for (const colorScheme of ["light", "dark"] as const) {
  test(`it is accessible in ${colorScheme}, and fits 390 pixels`, async ({ playground, page }) => {
    await page.emulateMedia({ colorScheme });
    await playground.open("#example/rust-futures");
    await expect(new Atlas(page).blame).toBeVisible();
    await expectAccessible(page);
    await page.setViewportSize({ width: 390, height: 800 });
    await new Atlas(page).blame.getByRole("button").click();
    await playground.settled();
    expect(await page.locator(".atlas").evaluate((atlas) => atlas.scrollWidth - atlas.clientWidth)).toBe(0);
    await expect(playground.button("Share")).toBeInViewport({ ratio: 1 });
    await playground.show("Compare");
    await expectAccessible(page);
  });
}
