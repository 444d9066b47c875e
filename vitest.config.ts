import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { alias: { "@": import.meta.dirname } },
  test: {
    include: ["{lib,db,scripts,tests}/**/*.test.ts"],
    globalSetup: "tests/support/build-command.ts",
    setupFiles: "tests/support/environment.ts",
    // Tests start real processes and, once, download the real model.
    testTimeout: 240_000,
    hookTimeout: 120_000,
    maxWorkers: 2,
  },
});
