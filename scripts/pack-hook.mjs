// Packs what a teammate needs to meet the hooks: the same command, with no app, no SQLite and no dependency. Takes `npm pack`'s flags.
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const README = `# rubric-workbench-hook

Checks commits against the rubrics that a repository has published. In your clone, run \`rubric install git\` once.
When a rejection is wrong, say why with \`rubric dispute --why TEXT\`, or \`rubric waive --why TEXT\` where the rubric allows it.

Making and tuning a rubric takes the full package, rubric-workbench.
`;

// To stderr, since `npm pack` prints the tarball's name on stdout.
if (spawnSync(process.execPath, ["scripts/ensure-built.mjs"], { stdio: ["ignore", 2, 2] }).status !== 0)
  process.exit(1);

const { name, version, license, engines, bin } = JSON.parse(readFileSync("package.json", "utf8"));
const description = "The commit check of Rubric Workbench, without the workbench.";
const folder = mkdtempSync(join(tmpdir(), "rubric-hook-"));
try {
  // The Action's folder has the parsers and the encoder's worker, made to run with no node_modules.
  cpSync("dist/action", join(folder, "dist"), {
    recursive: true,
    filter: (path) => !/(index\.mjs|action\.yml)$/.test(path),
  });
  for (const file of ["dist/rubric.js", "dist/command.js", "dist/check.js", "dist/package.json", "LICENSE"])
    cpSync(file, join(folder, file));
  writeFileSync(join(folder, "README.md"), README);
  const manifest = { name: `${name}-hook`, version, description, license, engines, bin };
  writeFileSync(join(folder, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
  const { status } = spawnSync(
    process.execPath,
    [process.env.npm_execpath, "pack", folder, ...process.argv.slice(2)],
    {
      cwd: process.env.INIT_CWD,
      stdio: "inherit",
    },
  );
  process.exitCode = status ?? 1;
} finally {
  rmSync(folder, { recursive: true, force: true });
}
