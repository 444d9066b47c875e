import { RubricError } from "@/lib/base/errors";
import { findNamedChange } from "@/lib/base/git/find-changes";
import { check } from "@/lib/checks/check";
import { rulesOnDisk } from "@/lib/checks/rules";
import { commitScope } from "@/lib/checks/scope";
import { isCodeKind } from "@/lib/subjects/kinds";
import { findLooseFile, readLooseFile } from "@/lib/subjects/read-loose-file";
import { isRejection, type LoggedVerdict, verdictRowOf } from "../verdicts/logged-verdict";
import { readLog } from "../verdicts/read-log";

/** Of the latest run among them: its rejection, or else its pass. */
function theOneIn(verdicts: readonly LoggedVerdict[]): LoggedVerdict | undefined {
  const latest = verdicts.filter(({ run }) => run === verdicts.at(-1)?.run);
  const meant = latest.some(isRejection) ? latest.filter(isRejection) : latest;
  if (meant.length <= 1) return meant[0];
  const choices = meant
    .map(verdictRowOf)
    .map(({ id, rubric, place, headline }) => `  ${id}  ${rubric}  ${place}  ${headline}`);
  throw new RubricError(
    "input",
    ["Several verdicts fit. Name one by its id:", ...choices.slice(0, 20)].join("\n"),
  );
}

function atPlace(repo: string, verdicts: readonly LoggedVerdict[], target: string): LoggedVerdict[] {
  const [, name = target, digits] = /^(.*):(\d+)$/.exec(target) ?? [];
  const path = findLooseFile(repo, name) ? readLooseFile(repo, name).path : name;
  const holds = ({ line, endLine }: LoggedVerdict) =>
    digits === undefined || (Number(digits) >= (line ?? 0) && Number(digits) <= (endLine ?? line ?? 0));
  return verdicts.filter((each) => each.path === path && holds(each));
}

/** A commit or PR is judged now, since it may have been checked on another machine. */
async function ofChange(repo: string, rubric: string | undefined, target: string): Promise<LoggedVerdict[]> {
  const change = await findNamedChange(repo, target).catch(() => undefined);
  if (!change) return [];
  const lives = rulesOnDisk(repo).lives.filter(({ version }) =>
    rubric ? version.rubric === rubric : !isCodeKind(version.subject),
  );
  const { run } = await check(repo, rulesOnDisk(repo, lives), await commitScope(repo, change), {
    trigger: "command",
    mayRunCommands: false,
  });
  return readLog(repo).verdicts.filter((each) => each.run === run && !each.gate);
}

/** `target` is a verdict's id, a case's, a file with or without a line, a commit or a PR. Without one, the latest rejection. */
export async function findDisputed(
  repo: string,
  rubric: string | undefined,
  target: string | undefined,
): Promise<LoggedVerdict> {
  const { verdicts } = readLog(repo, rubric);
  const judged = verdicts.filter(({ gate }) => !gate);
  const found =
    target === undefined
      ? theOneIn(judged.filter(isRejection))
      : (verdicts.findLast((each) => each.id === target || each.case === target) ??
        theOneIn(atPlace(repo, judged, target)) ??
        theOneIn(await ofChange(repo, rubric, target)));
  if (found) return found;
  throw new RubricError(
    "not-found",
    target === undefined
      ? "The check log has no rejection to dispute. To dispute a pass, name its file, commit or PR."
      : `No verdict is known for "${target}". Run "rubric check" on it first, or list the verdicts with "rubric verdicts".`,
  );
}
