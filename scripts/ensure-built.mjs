// Installs what is missing and builds what is stale, so that a fresh clone needs one command.
import { execSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";

const SOURCES = ["app", "components", "db", "lib", "scripts", "next.config.mjs", "package-lock.json"];

function changedAt(path) {
  const stat = statSync(path, { throwIfNoEntry: false });
  if (!stat?.isDirectory()) return stat?.mtimeMs ?? 0;
  const entries = readdirSync(path).filter((name) => !name.endsWith(".test.ts"));
  return Math.max(0, ...entries.map((name) => changedAt(join(path, name))));
}

const packagesIn = (lock) => (existsSync(lock) ? JSON.parse(readFileSync(lock, "utf8")).packages : {});

/** By versions and not by dates, since an install can take minutes and a checkout touches the lockfile. */
function isInstalled() {
  const present = packagesIn("node_modules/.package-lock.json");
  return Object.entries(packagesIn("package-lock.json")).every(
    ([path, { version, optional, devOptional }]) =>
      present[path] ? present[path].version === version : path === "" || optional || devOptional,
  );
}

function run(command) {
  execSync(command, { stdio: "inherit" });
}

try {
  if (!isInstalled()) run("npm ci --include=dev");
  const isBuilt =
    existsSync("dist/rubric.js") && changedAt(".next/BUILD_ID") > Math.max(...SOURCES.map(changedAt));
  if (!isBuilt) run("npm run build");
} catch {
  // npm has said what went wrong.
  process.exit(1);
}
