import { packagePath } from "@/lib/base/package-files";

export function shellQuote(text: string): string {
  return `'${text.replaceAll("'", "'\\''")}'`;
}

/** How this very installation is started, for a hook that runs with a bare PATH. Hooks are shell scripts on Windows too. */
export function ownLaunch(): { node: string; script: string } {
  const forward = (path: string) => (process.platform === "win32" ? path.replaceAll("\\", "/") : path);
  return { node: forward(process.execPath), script: forward(packagePath("dist", "rubric.js")) };
}
