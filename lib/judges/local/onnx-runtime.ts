import { execFile } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { RubricError } from "@/lib/base/errors";
import { sha256 } from "@/lib/base/files/hash";
import { readBytesIfPresent } from "@/lib/base/files/read";
import { userFolder } from "@/lib/base/files/user-folder";
import { writeAtomically } from "@/lib/base/files/write";
import { builtFolder, copiedFolder, packagePath } from "@/lib/base/package-files";
import { processWide } from "@/lib/base/process-wide";

const FETCH_MS = 300_000;
const RETRY_MS = 30_000;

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
        const message = `"${program} ${args[0]}" could not get the ONNX runtime (${reason}). Check that this machine has npm and tar, and its npm settings.`;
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
        `${wrong} of ${pin.name} ${pin.version} does not match its checksum. Check the registry in this machine's npm settings.`,
      );
    }
    for (const file of files) writeAtomically(join(folder, file), readFileSync(join(unpacked, file)));
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

async function findRuntime(): Promise<string> {
  const pin = JSON.parse(readFileSync(join(builtFolder(), "runtime.json"), "utf8")) as RuntimePin;
  const installed = packagePath("node_modules", pin.name, "dist");
  if (!copiedFolder() && !wrongFile(installed, pin)) return installed;
  const folder = join(userFolder(), "runtime", pin.version);
  if (wrongFile(folder, pin)) await fetchInto(folder, pin);
  return folder;
}

/** The folder of the runtime's WebAssembly, which only encoders other than the default need. A kept copy is verified like a new one. */
export function obtainRuntime(): Promise<string> {
  const kept = processWide("onnx-runtime", (): { found?: Promise<string> } => ({}));
  kept.found ??= findRuntime().catch((error: unknown) => {
    // Later, not at once: every request of this run would ask the registry again.
    setTimeout(() => delete kept.found, RETRY_MS).unref();
    throw error;
  });
  return kept.found;
}
