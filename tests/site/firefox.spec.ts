// Playwright drives only its own build of Firefox, so this uses WebDriver BiDi, which the stock one speaks.

import { execSync } from "node:child_process";

import { launch } from "puppeteer-core";

import { CLANG, expect, test } from "./site";

test("Firefox shows a frame, compiles typed C++, and has it again after a reload", async ({ site }) => {
  const executablePath = execSync("command -v firefox-esr").toString().trim();
  const browser = await launch({ browser: "firefox", executablePath, timeout: 120_000 });
  try {
    const page = await browser.newPage();
    const errors: unknown[] = [];
    page.on("pageerror", (error) => errors.push(error));
    await page.setViewport({ width: 1600, height: 1000 });
    const textOf = (selector: string) => (): Promise<string> =>
      page.evaluate((it) => document.querySelector(it)?.textContent ?? "", selector);
    const frame = textOf("[aria-label=Frame]");

    await page.goto(`${site.url}#example/generator`);
    await expect.poll(frame).toContain("48 bytes");
    await expect.poll(textOf("[aria-label=Assembly]")).toContain("frame: total");

    await page.locator("[aria-label=Source] ::-p-text(total)").click();
    await page.keyboard.press("End");
    await page.keyboard.type(" char typed[1000];");
    await page.locator("[aria-label=Input] button::-p-text(Compile)").click();
    await expect.poll(frame, CLANG).toContain("1048 bytes");

    await page.reload();
    await expect.poll(frame, CLANG).toContain("1048 bytes");
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
