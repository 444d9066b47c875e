import { formatScore } from "@/lib/base/text/format";
import { caseListsOf, describeVerification } from "@/lib/monitor/drift/describe";
import { type Verification, verifyRubric } from "@/lib/monitor/drift/verify";
import { listReleasedRubrics } from "@/lib/rubrics/versions";
import { type CommandOutput, cancelSignal, showDownload, showProgress, textTable } from "./output";
import type { VerifyFlags } from "./usage/monitor";

function textOf(found: Verification): string {
  const lists = caseListsOf(found).flatMap(({ title, cases }) => [
    `  ${title}`,
    textTable(
      cases.map(({ id, label, before, now, place, headline }) => [
        `    ${id}`,
        label ?? "",
        found.offline ? formatScore(before) : `${formatScore(before)} -> ${formatScore(now)}`,
        `${place}  ${headline}`,
      ]),
    ),
  ]);
  return [describeVerification(found).join("\n  "), ...lists].join("\n");
}

export async function verify(
  repo: string,
  rubric: string | undefined,
  { offline }: VerifyFlags,
): Promise<CommandOutput> {
  const signal = cancelSignal();
  const rubrics: Verification[] = [];
  for (const name of rubric === undefined ? listReleasedRubrics(repo) : [rubric]) {
    rubrics.push(
      await verifyRubric(repo, name, {
        offline,
        signal,
        onDownload: showDownload,
        onProgress: ({ done, total }) => showProgress(done, total, `${name}: ${done} of ${total} scores`),
      }),
    );
  }
  const has = (status: Verification["status"]) => rubrics.some((each) => each.status === status);
  const exitCode = has("failed") ? 1 : has("unfinished") ? 3 : 0;
  return {
    json: { ok: exitCode === 0, rubrics },
    text:
      rubrics.map(textOf).join("\n\n") ||
      'No rubric is live, so there is nothing to verify. Make one live with "rubric publish".',
    warnings: rubrics.flatMap(({ rubric: name, warnings, pileUp }) =>
      [...warnings, ...(pileUp?.piled ? [pileUp.summary] : [])].map((warning) => `${name}: ${warning}`),
    ),
    exitCode,
  };
}
