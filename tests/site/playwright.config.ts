import { execSync } from "node:child_process";

import { defineConfig } from "@playwright/test";

const QUIET = "--disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-component-update";

export default defineConfig({
  outputDir: "../../test-results",
  reporter: "list",
  forbidOnly: true,
  workers: 1,
  // A test that passes only on its second try is listed as flaky.
  retries: process.env["CI"] ? 1 : 0,
  // Generous, because they are there to end a hang and not to measure speed.
  timeout: 300_000,
  expect: { timeout: 60_000 },
  use: {
    actionTimeout: 60_000,
    viewport: { width: 1600, height: 1000 },
    permissions: ["clipboard-read", "clipboard-write"],
    launchOptions: { executablePath: execSync("command -v chromium").toString().trim(), args: QUIET.split(" ") },
  },
  projects: [
    { name: "site", testMatch: "*.spec.ts" },
    { name: "screenshots", testMatch: "screenshots.ts" },
    { name: "examples", testMatch: "examples.ts" },
    { name: "bench", testMatch: "bench.ts", timeout: 600_000 },
  ],
});
