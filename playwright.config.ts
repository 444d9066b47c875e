import { defineConfig } from "@playwright/test";
import { launchOptions } from "./e2e/chromium.mjs";

export default defineConfig({
  testDir: "e2e",
  globalSetup: "./tests/support/download-model.ts",
  workers: 2,
  fullyParallel: true,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  forbidOnly: true,
  reporter: "list",
  use: {
    viewport: { width: 1280, height: 800 },
    actionTimeout: 20_000,
    screenshot: "only-on-failure",
    launchOptions,
  },
});
