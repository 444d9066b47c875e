import { defineConfig } from "vitest/config";

// Apart from `npm test`, since installing takes minutes where SQLite has to be compiled.
export default defineConfig({
  test: {
    include: ["tests/package/*.check.ts"],
    globalSetup: "tests/support/build-command.ts",
    // Each may have to build first.
    fileParallelism: false,
    testTimeout: 300_000,
    hookTimeout: 1_200_000,
  },
});
