import { Console } from "node:console";
import openBrowser from "open";
import { serve } from "@/lib/server/serve";
import type { CommandOutput } from "./output";
import type { OpenFlags } from "./usage/workbench";

export async function open(repo: string, options: OpenFlags): Promise<CommandOutput> {
  // Next logs to stdout, which belongs to this command's one document.
  globalThis.console = new Console(process.stderr);
  const url = await serve(repo, options.port);

  if (options.browser) {
    // With no browser to open, the printed address is enough.
    void openBrowser(url).catch(() => undefined);
    // The server reads the cases and scores while the browser starts. The first page reports any fault.
    void fetch(`${url}/api/overview`).then(
      (reply) => reply.body?.cancel(),
      () => undefined,
    );
  }
  return {
    json: { url, repo },
    text: `Rubric Workbench is open on ${repo}\n\n  ${url}\n\nPress Ctrl-C to stop.`,
  };
}
