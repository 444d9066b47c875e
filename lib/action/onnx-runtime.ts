import { execFile } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { RubricError } from "@/lib/base/errors";
import { sha256 } from "@/lib/base/files/hash";
import { readBytesIfPresent } from "@/lib/base/files/read";
import { writeAtomically } from "@/lib/base/files/write";

const FETCH_MS = 300_000;

/** Written by the build, from the runtime that the workbench itself scores with. */
interface RuntimePin {
  name: string;
  version: string;
  checksums: Record<string, string>;
}

function run(cwd: string, program: string, args: string[]): Promise<void> {
  // On Windows npm is a batch file. No argument comes from a pull request.
  const shell = process.platform === "win32";
  return new Promise((resolve, reject) => {
    execFile(
      program,
      args,
      { cwd, shell, timeout: FETCH_MS, killSignal: "SIGKILL" },
      (error, _stdout, stderr) => {
        if (!error) return resolve();
        // Only the code, since npm's message may hold a private registry's address.
        const reason = /^npm \S+ code (\w+)/m.exec(stderr)?.[1] ?? error.code ?? "out of time";
        const message = `"${program} ${args[0]}" could not get the ONNX runtime (${reason}). Check that the runner has npm and tar, and its npm settings.`;
        reject(new RubricError("unfinished", message));
      },
    );
  });
}

function wrongFile(folder: string, { checksums }: RuntimePin): string | undefined {
  return Object.keys(checksums).find(
    (file) => sha256(readBytesIfPresent(join(folder, file)) ?? "") !== checksums[file],
  );
}

/** `npm pack` runs no script, and away from the checkout it reads no .npmrc that a pull request brought. */
async function fetchInto(folder: string, pin: RuntimePin): Promise<void> {
  const scratch = mkdtempSync(join(process.env.RUNNER_TEMP || tmpdir(), "rubric-runtime-"));
  const files = Object.keys(pin.checksums);
  try {
    await run(scratch, "npm", ["pack", `${pin.name}@${pin.version}`, "--ignore-scripts", "--loglevel=error"]);
    const tarball = readdirSync(scratch).find((name) => name.endsWith(".tgz")) ?? "";
    await run(scratch, "tar", ["-xzf", tarball, ...files.map((file) => `package/dist/${file}`)]);
    const unpacked = join(scratch, "package", "dist");
    const wrong = wrongFile(unpacked, pin);
    if (wrong) {
      throw new RubricError(
        "unfinished",
        `${wrong} of ${pin.name} ${pin.version} does not match its checksum. Check the registry in the runner's npm settings.`,
      );
    }
    for (const file of files) writeAtomically(join(folder, file), readFileSync(join(unpacked, file)));
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** The folder of the runtime's WebAssembly. A cached copy is verified like a new one. */
export async function obtainRuntime(actionFolder: string, cacheFolder: string): Promise<string> {
  const pin = JSON.parse(readFileSync(join(actionFolder, "runtime.json"), "utf8")) as RuntimePin;
  const folder = join(cacheFolder, "runtime", pin.version);
  if (wrongFile(folder, pin)) await fetchInto(folder, pin);
  return folder;
}
