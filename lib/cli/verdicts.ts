import { exitCodeOf, isRubricError, type RubricError } from "@/lib/base/errors";
import type { Label } from "@/lib/base/files/label-schema";
import { maskingWarnings } from "@/lib/base/secrets/mask";
import { formatScore, plural } from "@/lib/base/text/format";
import { rubricsNamed } from "@/lib/monitor/rubrics-named";
import { addLog } from "@/lib/monitor/verdicts/add-log";
import { describeAddedLog } from "@/lib/monitor/verdicts/describe-log";
import { keepVerdict } from "@/lib/monitor/verdicts/keep-verdict";
import { describeOutcome } from "@/lib/monitor/verdicts/outcomes";
import { findVerdict } from "@/lib/monitor/verdicts/read-log";
import { readVerdictsView } from "@/lib/monitor/verdicts/verdicts-view";
import { readLooseFile } from "@/lib/subjects/read-loose-file";
import { type CommandOutput, printError, textTable } from "./output";
import type { VerdictsFlags } from "./usage/monitor";

export async function verdicts(
  repo: string,
  rubric: string | undefined,
  { limit }: VerdictsFlags,
): Promise<CommandOutput> {
  const views = await Promise.all(rubricsNamed(repo, rubric).map((name) => readVerdictsView(repo, name)));
  const listed = views
    .flatMap(({ rejections, others }) => [...rejections, ...others])
    .sort((a, b) => Date.parse(b.at) - Date.parse(a.at))
    .slice(0, limit);
  const unreadable = views[0]?.unreadable ?? 0;
  const rows = listed.map((each) => [
    each.id,
    each.at.slice(0, 16).replace("T", " "),
    `${each.rubric} v${each.version}`,
    formatScore(each.score),
    each.verdict === "unchecked" && each.effect === "stopped" ? "unchecked, stopped" : each.verdict,
    each.outcome ? describeOutcome({ ...each, outcome: each.outcome }) : "",
    `${each.place}  ${each.headline}`,
  ]);
  return {
    json: { verdicts: listed, unreadable },
    text: textTable(rows) || 'The check log is empty. It fills as "rubric check" runs.',
    warnings: unreadable > 0 ? [`${plural(unreadable, "line")} of the check log could not be read.`] : [],
  };
}

export function keep(repo: string, id: string, label: Label): CommandOutput {
  const kept = keepVerdict(repo, findVerdict(repo, id), label);
  return {
    json: { ...kept, label },
    text: `It is now case ${kept.case} of "${kept.set}", labelled ${label}. "rubric undo ${kept.set}" takes that back.`,
    warnings: maskingWarnings(kept.unmaskedId !== undefined && "the case"),
  };
}

/** A file that is refused does not stop the others. */
export function addLogs(repo: string, names: string[]): CommandOutput {
  const refused: RubricError[] = [];
  const files = names.flatMap((name) => {
    try {
      return { file: name, ...addLog(repo, name, readLooseFile(repo, name).content.toString()) };
    } catch (error) {
      if (!isRubricError(error) || names.length === 1) throw error;
      refused.push(error);
      printError(`error: ${error.message}`);
      return [];
    }
  });
  const [first] = refused;
  const error = first && { code: first.code, message: refused.map(({ message }) => message).join("\n") };
  return {
    json: { added: files.reduce((sum, { added }) => sum + added, 0), files, error },
    text: files
      .map(
        (each) =>
          describeAddedLog(each.file, each) +
          (each.keptIn ? ` To take that back, delete ${each.keptIn}.` : ""),
      )
      .join("\n"),
    exitCode: first ? exitCodeOf(first) : 0,
  };
}
