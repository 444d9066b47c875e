// npm runs this before packing and when installing from git, but also on every install in a checkout.
import { execSync } from "node:child_process";
import { resolve } from "node:path";

const isOwnInstall =
  resolve(process.env.INIT_CWD ?? ".") === resolve(".") &&
  /^(ci|install)$/.test(process.env.npm_command ?? "");
// To stderr, since `npm pack` prints the tarball's name on stdout.
if (!isOwnInstall) execSync("node scripts/ensure-built.mjs", { stdio: ["ignore", 2, 2] });
