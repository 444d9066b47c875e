// Installs what is missing and builds what is stale, so that a fresh clone needs one command.
import { spawn } from "node:child_process";
import { once } from "node:events";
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

const QUIET_MS = 10_000;

/** Says what is coming, and speaks up while the command is silent. On stderr, since stdout is the caller's. */
async function runStep(command, announcement, doing) {
  console.error(announcement);
  const startedAt = Date.now();
  const signOfLife = setInterval(() => {
    console.error(`Still ${doing} (${Math.round((Date.now() - startedAt) / 1000)} s).`);
  }, QUIET_MS);
  const child = spawn(command, { shell: true, stdio: ["inherit", "pipe", "pipe"] });
  child.stdout.on("data", () => signOfLife.refresh()).pipe(process.stdout);
  child.stderr.on("data", () => signOfLife.refresh()).pipe(process.stderr);
  const [code] = await once(child, "close");
  clearInterval(signOfLife);
  // npm has said what went wrong.
  if (code !== 0) process.exit(1);
}

const isBuilt = () =>
  existsSync("dist/rubric.js") && changedAt(".next/BUILD_ID") > Math.max(...SOURCES.map(changedAt));

if (!isInstalled()) {
  await runStep(
    "npm ci --include=dev",
    "Installing packages. This takes about 2 minutes, most of it compiling SQLite if no prebuilt binary is in reach.",
    "installing",
  );
}
if (!process.argv.includes("--install-only") && !isBuilt()) {
  await runStep(
    "npm run build",
    "Building the app and the command. This takes about 90 seconds.",
    "building",
  );
}
