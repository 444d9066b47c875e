import { defineConfig } from "vitest/config";

/** These may use `dist/` and the real model. The rest, beside their code or in `tests/fast/`, need only `npm ci`. */
const NEEDS_BUILD = ["tests/*.test.ts", "{lib,db,scripts,components}/**/*.built.test.ts"];

export default defineConfig({
  resolve: { alias: { "@": import.meta.dirname } },
  test: {
    setupFiles: "tests/support/environment.ts",
    // Tests start real processes.
    testTimeout: 240_000,
    hookTimeout: 120_000,
    maxWorkers: 2,
    projects: [
      {
        extends: true,
        test: {
          name: "fast",
          include: ["{lib,db,scripts,components,tests}/**/*.test.ts"],
          exclude: NEEDS_BUILD,
        },
      },
      {
        extends: true,
        test: { name: "built", include: NEEDS_BUILD, globalSetup: "tests/support/build-command.ts" },
      },
    ],
  },
});
