import { oneLine } from "@/lib/base/text/format";
import { describePreview } from "@/lib/checks/describe-preview";
import { resultLine } from "@/lib/checks/reports/text-report";
import { showPreview } from "@/lib/publishing/preview-version";
import { type CommandOutput, cancelSignal, showDownload, showProgress } from "./output";
import type { PreviewFlags } from "./usage/versions";

export async function preview(repo: string, rubric: string, flags: PreviewFlags): Promise<CommandOutput> {
  const previewed = await showPreview(repo, rubric, {
    version: flags.version,
    commits: flags.commits,
    signal: cancelSignal(),
    onDownload: showDownload,
    onProgress: ({ done, total }) => showProgress(done, total, `${done} of ${total} commits checked`),
  });
  const stopped = previewed.commits.flatMap(({ commit, title, results }) => {
    const lines = results.filter(({ verdict }) => verdict !== "pass").map(resultLine);
    return lines.length > 0 ? [`${commit.slice(0, 9)}  ${oneLine(title)}`, ...lines] : [];
  });
  const errors = new Set(
    previewed.commits.flatMap(({ results }) =>
      results.flatMap(({ error, gate }) => (error && !gate ? error : [])),
    ),
  );
  return {
    json: previewed,
    text: [...stopped, describePreview(previewed)].join("\n"),
    warnings: [...previewed.warnings, ...errors],
    exitCode: errors.size > 0 ? 3 : 0,
  };
}
