import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { test } from "@/tests/support/fixtures";
import { start } from "@/tests/support/project";

const WRITES_OUTPUTS = `
  for (const folder of ["dist", ".next"]) fs.mkdirSync(folder, { recursive: true });
  for (const file of ["dist/rubric.js", ".next/BUILD_ID"]) fs.writeFileSync(file, "");
  console.log("Compiled.");`;

/** A fresh clone of a package with the real scripts, one dependency in a folder, and this build. */
function writeClone(project, build = WRITES_OUTPUTS) {
  const manifest = { name: "shop", version: "1.0.0", dependencies: { part: "file:part" } };
  const scripts = { build: "node build.cjs", prepare: "node scripts/prepare.mjs" };
  const packages = {
    "": manifest,
    "node_modules/part": { resolved: "part", link: true },
    part: { version: "1.0.0" },
  };
  project.write({
    "package.json": JSON.stringify({ ...manifest, scripts }),
    "package-lock.json": JSON.stringify({ lockfileVersion: 3, packages }),
    ".npmrc": "offline=true\naudit=false\nupdate-notifier=false\n",
    "part/package.json": JSON.stringify({ name: "part", version: "1.0.0" }),
    "build.cjs": `const fs = require("node:fs");${build}`,
    "scripts/ensure-built.mjs": readFileSync("scripts/ensure-built.mjs"),
    "scripts/prepare.mjs": readFileSync("scripts/prepare.mjs"),
  });
}

const ensureBuilt = (project) => start(process.execPath, ["scripts/ensure-built.mjs"], { cwd: project.root });

test("each step is announced with its time, and nothing is said once all is done", async ({ project }) => {
  writeClone(project);
  expect(await ensureBuilt(project)).toMatchObject({
    code: 0,
    stderr: expect.stringMatching(/^Installing .* about 2 minutes.*\nBuilding .* about 90 seconds/s),
    stdout: expect.stringContaining("Compiled."),
  });
  expect(await ensureBuilt(project)).toMatchObject({ code: 0, text: "" });
});

test("a silent step shows a sign of life", async ({ project }) => {
  writeClone(project, 'setInterval(() => fs.existsSync("finish") && process.exit(), 50);');
  const running = ensureBuilt(project);
  try {
    await expect.poll(() => running.output.stderr, { timeout: 120_000 }).toMatch(/Still building \(\d+ s\)/);
  } finally {
    project.write({ finish: "" });
    await running;
  }
});

test("a step that fails is heard, and fails the script", async ({ project }) => {
  writeClone(project, 'console.error("No room."); process.exit(7);');
  expect(await ensureBuilt(project)).toMatchObject({ code: 1, stderr: expect.stringContaining("No room.") });
});

test("npm pack prints only the tarball's name on stdout", async ({ project }) => {
  writeClone(project);
  // --silent leaves out npm's own banner, and nothing that a script prints.
  expect(await start("npm", ["pack", "--silent"], { cwd: project.root })).toMatchObject({
    code: 0,
    stdout: "shop-1.0.0.tgz\n",
    stderr: expect.stringMatching(/Installing.*Building.*Compiled/s),
  });
});
