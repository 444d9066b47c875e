import { check, exitCodeOfCheck } from "@/lib/checks/check";
import { filesScope, stagedScope } from "@/lib/checks/scope";
import { textReport } from "@/lib/checks/text-report";
import { type Outcome, showDownload } from "./output";

export async function checkCommand(
  repo: string,
  files: string[],
  flags: { timeout?: number },
): Promise<Outcome> {
  const scope = files.length > 0 ? filesScope(repo, files) : await stagedScope(repo);
  const report = await check(repo, scope, { timeoutSeconds: flags.timeout, onDownload: showDownload });
  return {
    json: report,
    text: textReport(report),
    warnings: report.warnings,
    exitCode: exitCodeOfCheck(report),
  };
}
