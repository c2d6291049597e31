// Serves dist/ under a path of its own, and gives each test a playground that fails it on any stray request or error.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";

import { test as base, expect, type Locator, type Page } from "@playwright/test";
import sirv from "sirv";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const PATH = "/some/path/";

export const CLANG = { timeout: 200_000 };

export type Pane = "Input" | "Source" | "Before" | "After" | "Frame" | "Assembly";
export const OUTPUTS: Pane[] = ["Before", "After", "Frame", "Assembly"];

export class Site {
  /** Files that match are not found, as on a host that lacks them. */
  missing?: RegExp;
  /** Every request gets a 502. */
  isDown = false;
  /** The files that have been asked for, by the page or by any worker. */
  readonly served = new Set<string>();
  url = "";
  readonly #server: Server;

  constructor() {
    const files = sirv(`${ROOT}dist`, { dev: true });
    this.#server = createServer((request, response) => {
      const url = request.url ?? "";
      if (this.isDown) return response.writeHead(502).end();
      if (!url.startsWith(PATH) || this.missing?.test(url)) return response.writeHead(404).end();
      this.served.add(url.slice(PATH.length).replace(/\?.*/, "") || "index.html");
      request.url = url.slice(PATH.length - 1);
      return files(request, response);
    });
  }

  async start(): Promise<void> {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}${PATH}`;
  }

  stop(): void {
    this.#server.close();
    this.#server.closeAllConnections();
  }
}

export class Playground {
  /** Errors in the console that a test brings about on purpose. */
  expectedErrors?: RegExp;

  constructor(
    readonly page: Page,
    readonly url: string,
  ) {}

  async open(suffix = ""): Promise<void> {
    await this.page.goto(this.url + suffix);
    await this.settled();
  }

  async settled(): Promise<void> {
    await expect(this.page.locator("main")).toHaveAttribute("aria-busy", "false", { timeout: 60_000 });
  }

  pane(name: Pane): Locator {
    return this.page.getByRole("region", { name, exact: true });
  }

  get editor(): Locator {
    return this.page.getByRole("textbox", { name: "IR or SIL" });
  }

  get source(): Locator {
    return this.page.getByRole("textbox", { name: "Source", exact: true });
  }

  get flags(): Locator {
    return this.page.getByRole("textbox", { name: "clang flags" });
  }

  get clangStatus(): Locator {
    return this.pane("Input").getByRole("status");
  }

  get findings(): Locator {
    return this.page.getByRole("group", { name: "Lifetime bugs" });
  }

  get reason(): Locator {
    return this.page.getByRole("group", { name: "Why it is in the frame" });
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  tab(name: string | RegExp): Locator {
    return this.page.getByRole("tab", { name, exact: true });
  }

  async show(tab: string | RegExp): Promise<void> {
    await this.tab(tab).click();
    await this.settled();
  }

  field(name: string): Locator {
    return this.page
      .getByRole("grid", { name: "Fields" })
      .getByRole("row")
      .filter({ has: this.page.getByText(name, { exact: true }) });
  }

  lit(pane: Pane): Locator {
    return this.pane(pane).locator(".lit");
  }

  /** Replaces an editor's text, as selecting all and pasting does. */
  async paste(text: string, editor: Locator = this.editor): Promise<void> {
    await editor.press("ControlOrMeta+a");
    await editor.evaluate((element, pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", pasted);
      element.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, text);
  }

  /** Opens C++ beside the compiler's panes, and has the page's own clang compile it. */
  async compile(source: string, flags?: string): Promise<void> {
    await this.openFile("program.cpp", source);
    await this.show("Compiler");
    if (flags !== undefined) await this.flags.fill(flags);
    await this.pressCompile();
  }

  async pressCompile(): Promise<void> {
    await this.button("Compile").click();
    await this.compiled();
  }

  /** Waits until the IR is what clang made of the source. */
  async compiled(): Promise<void> {
    await expect(this.clangStatus).toContainText("AArch64 Linux", CLANG);
    await this.settled();
  }

  /** The size that Layout gives the coroutine with this name. */
  async frameSize(name: string): Promise<number> {
    const picker = this.page.getByRole("combobox", { name: "Coroutine" });
    const option = picker.locator("option", { hasText: new RegExp(`^${name}\\(.* B$`) });
    await picker.selectOption(await option.getAttribute("value"));
    await this.settled();
    return parseInt(await this.pane("Frame").locator(".frame-summary strong").innerText());
  }

  async openFile(name: string, text: string): Promise<void> {
    await this.page
      .locator("input[type=file]")
      .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
    await expect(this.pane("Input")).toContainText(name);
  }

  async download(button: Locator): Promise<string> {
    const [download] = await Promise.all([this.page.waitForEvent("download"), button.click()]);
    return readFile(await download.path(), "utf8");
  }

  async typeAtEnd(text: string, editor: Locator = this.editor): Promise<void> {
    await editor.press("ControlOrMeta+End");
    await this.page.keyboard.type(text);
  }

  inputText(): Promise<string> {
    return this.download(this.button("Download the input"));
  }

  async share(): Promise<string> {
    await this.button("Share").click();
    return this.page.getByRole("textbox", { name: "Permalink" }).inputValue();
  }
}

export const test = base.extend<{ site: Site; playground: Playground }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  site: async ({}, use) => {
    const site = new Site();
    await site.start();
    await use(site);
    site.stop();
  },
  playground: async ({ page, site }, use) => {
    const playground = new Playground(page, site.url);
    const faults: string[] = [];
    page.context().on("request", (request) => {
      if (!request.url().startsWith(site.url) && !/^(data|blob):/.test(request.url())) faults.push(request.url());
    });
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    await use(playground);
    expect(faults.filter((fault) => !playground.expectedErrors?.test(fault))).toEqual([]);
  },
});

export { expect };
