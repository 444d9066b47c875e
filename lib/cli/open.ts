import { Console } from "node:console";
import openBrowser from "open";
import { serve } from "@/lib/server/serve";
import type { Outcome } from "./output";

export async function open(repo: string, options: { port?: number; browser: boolean }): Promise<Outcome> {
  // Next logs to stdout, which belongs to this command's one document.
  globalThis.console = new Console(process.stderr);
  const url = await serve(repo, options.port);

  // With no browser to open, the printed address is enough.
  if (options.browser) void openBrowser(url).catch(() => undefined);
  return {
    json: { url, repo },
    text: `Rubric Workbench is open on ${repo}\n\n  ${url}\n\nPress Ctrl-C to stop.`,
  };
}
