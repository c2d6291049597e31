// `make bench-page` prints the browser's figures of docs/performance.md. It asserts no time.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";

import type { Page } from "@playwright/test";

import type { WorkerExports } from "../../web/glue/worker-module";
import { clangOutput, manyCoroutines } from "./inputs";
import { expect, type Pane, type Playground, ROOT, test } from "./site";

const WORKLOAD = "tests/examples/bench/workload.cpp";
/** Between one result and the next keystroke, in milliseconds. */
const PAUSE = 200;

function median(times: number[]): number {
  return times.toSorted((a, b) => a - b)[times.length >> 1] ?? NaN;
}

function ms(time: number): string {
  return `${time.toFixed(time < 20 ? 1 : 0)} ms`;
}

function row(...cells: string[]): void {
  console.log(`| ${cells.join(" | ")} |`);
}

function heading(...titles: string[]): void {
  row(...titles);
  console.log(`|${"---|".repeat(titles.length)}`);
}

/** The shell times it, because starting a process from Node takes as long as a short run does. */
function timesOf(count: number, command: string): number[] {
  const script = `TIMEFORMAT=%3R; for run in {1..${count}}; do time ${command} >/dev/null; done 2>&1`;
  const lines = execFileSync("bash", ["-e", "-o", "pipefail", "-c", script], { cwd: ROOT, encoding: "utf8" });
  return lines.trim().split("\n").map((seconds) => 1000 * Number(seconds.replace(",", ".")));
}

function saved(input: string): string {
  const file = test.info().outputPath("input.ll");
  writeFileSync(file, input);
  return file;
}

/** Leaves the cursor in a comment on the first line. */
async function openAtTop(playground: Playground, input: string): Promise<void> {
  await playground.open();
  await playground.openFile("input.ll", `;\n${input}`);
  await playground.settled();
  await playground.editor.press("ControlOrMeta+Home");
  await playground.page.keyboard.press("End");
  await playground.page.waitForTimeout(PAUSE);
}

/** The time of `coroscope:update` for each press of a key. */
async function updates(page: Page, key: string, count: number): Promise<number[]> {
  const times = [];
  while (times.length < count) {
    const next = await page.evaluateHandle(() => ({
      time: new Promise<number>((resolve) => {
        new PerformanceObserver((list, observer) => {
          observer.disconnect();
          resolve(list.getEntriesByName("coroscope:update")[0]?.duration ?? NaN);
        }).observe({ type: "measure" });
      }),
    }));
    await page.keyboard.press(key);
    times.push(await next.evaluate(({ time }) => time));
    await page.waitForTimeout(PAUSE);
  }
  return times;
}

/** The main thread's tasks of over 50 ms. */
async function longTasksDuring(page: Page, action: () => Promise<void>): Promise<string> {
  const tasks = await page.evaluateHandle(() => {
    const durations: number[] = [];
    const note = (list: PerformanceObserverEntryList) => durations.push(...list.getEntries().map((it) => it.duration));
    new PerformanceObserver(note).observe({ type: "longtask" });
    return durations;
  });
  await action();
  await page.waitForTimeout(PAUSE);
  const durations = await tasks.jsonValue();
  return durations.length === 0 ? "none" : `${durations.length}, the longest ${ms(Math.max(...durations))}`;
}

function timeOfAssembly(application: WorkerExports, input: string): number {
  const start = performance.now();
  application.assemble(input);
  return performance.now() - start;
}

for (const fixture of ["leaks.cpp", "pipeline.cpp"]) {
  test(`keystrokes in clang -g of ${fixture}`, async ({ playground, page }) => {
    const input = clangOutput(`tests/site/fixtures/${fixture}`);
    await openAtTop(playground, input);
    heading(`${input.split("\n").length} lines`, "Median", "Longest");
    const report = (what: string, times: number[]) => row(what, ms(median(times)), ms(Math.max(...times)));
    report("The first 21 keystrokes, in a comment", await updates(page, "x", 21));
    report("The next 41, each a new line", await updates(page, "Enter", 41));

    const file = saved(input);
    const opt = `opt-22 -passes='coro-early,always-inline,cgscc(coro-split),coro-cleanup' '${file}'`;
    report("opt and llc -O0, natively", timesOf(11, `${opt} | llc-22 -O0 -global-isel=0 -fast-isel`));
  });
}

test("typing and scrolling in 100,000 lines", async ({ playground, page }) => {
  const scroll = async (pane: Pane): Promise<string> => {
    await playground.pane(pane).hover();
    return longTasksDuring(page, async () => {
      for (let turn = 0; turn < 60; turn++) await page.mouse.wheel(0, 3000);
    });
  };
  await openAtTop(playground, manyCoroutines(100_000));
  heading("100,000 lines, showing", "Median update", "Tasks over 50 ms, typing", "Scrolling");
  for (const [subject, pane] of [["One coroutine", "Input"], ["Whole module", "After"]] as const) {
    if (pane === "After") await page.getByRole("combobox", { name: "Coroutine" }).selectOption(subject);
    await playground.settled();
    await playground.editor.focus();
    let times: number[] = [];
    const typing = await longTasksDuring(page, async () => {
      times = await updates(page, "x", 7);
      await page.keyboard.type(" and a sentence typed at an ordinary pace", { delay: 120 });
      await playground.settled();
    });
    row(subject, ms(median(times)), typing, `${pane}: ${await scroll(pane)}`);
  }
});

test("WebAssembly beside the command line", async ({ playground, page }) => {
  const inputs: [string, string, number][] = [
    ["3,000 lines", clangOutput(), 101],
    ["debug", clangOutput(WORKLOAD, "-g -DCOPIES=24"), 11],
    ["raw", clangOutput(WORKLOAD, "-O2 -DCOPIES=24"), 11],
  ];
  await playground.open();
  const script = `${playground.url}coroscope-worker.js`;
  const application = await page.evaluateHandle((url) => import(url) as Promise<WorkerExports>, script);
  await application.evaluate(async (it) => void (await it.default()));
  heading("Input", "Size", "Native", "WebAssembly", "Ratio", "Its first run");
  for (const [name, input, runs] of inputs) {
    const [file, text] = [saved(input), await page.evaluateHandle((it) => it, input)];
    const command = `target/release/coroscope asm '${file}'`;
    const [native, wasm]: [number[], number[]] = [[], []];
    // By turns, so that a slow spell of the machine falls on both.
    while (wasm.length < runs) {
      native.push(...timesOf(1, command));
      wasm.push(await application.evaluate(timeOfAssembly, text));
    }
    timesOf(1, `${command} -o '${file}.s'`);
    const assembly = await application.evaluate((it, source) => it.assemble(source), text);
    expect(assembly === readFileSync(`${file}.s`, "utf8"), "both make the same assembly").toBe(true);
    const [size, ratio] = [`${(input.length / 1e6).toFixed(1)} MB`, `${(median(wasm) / median(native)).toFixed(1)}x`];
    row(name, size, ms(median(native)), ms(median(wasm)), ratio, ms(wasm[0] ?? NaN));
  }
});
