// With webpack: a Turbopack build relies on symbolic links, which npm drops from a package.
import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";

const next = createRequire(import.meta.url).resolve("next/dist/bin/next");
const env = { ...process.env, NEXT_TELEMETRY_DISABLED: "1" };
process.exit(
  spawnSync(process.execPath, [next, "build", "--webpack"], { stdio: "inherit", env }).status ?? 1,
);
