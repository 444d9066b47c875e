import { RubricError } from "@/lib/base/errors";
import { findNamedChange } from "@/lib/base/git/find-changes";
import { oneLine } from "@/lib/base/text/format";
import { check } from "@/lib/checks/check";
import { rulesOnDisk } from "@/lib/checks/rules";
import { commitScope } from "@/lib/checks/scope";
import { isCodeKind } from "@/lib/subjects/kinds";
import { findLooseFile, readLooseFile } from "@/lib/subjects/read-loose-file";
import { isHeldUp, isRejection, type LoggedVerdict, verdictRowOf } from "../verdicts/logged-verdict";
import { readLog } from "../verdicts/read-log";

/** Of the latest check among them: its rejection, or else its pass. */
function theOneIn(verdicts: readonly LoggedVerdict[]): LoggedVerdict | undefined {
  const latest = verdicts.filter(({ check }) => check === verdicts.at(-1)?.check);
  const meant = latest.some(isRejection) ? latest.filter(isRejection) : latest;
  if (meant.length <= 1) return meant[0];
  const choices = meant
    .map(verdictRowOf)
    .map(({ id, rubric, place, headline }) => oneLine(`  ${id}  ${rubric}  ${place}  ${headline}`));
  throw new RubricError(
    "input",
    ["Several verdicts fit. Name one by its id:", ...choices.slice(0, 20)].join("\n"),
  );
}

/** If only gates or an outage stopped the latest check, it is one of those, which the caller refuses with its reason. */
function latestRejection(verdicts: readonly LoggedVerdict[]): LoggedVerdict | undefined {
  const heldUp = verdicts.filter(isHeldUp);
  const latest = heldUp.filter(({ check }) => check === heldUp.at(-1)?.check);
  const isScored = (each: LoggedVerdict) => !each.gate && isRejection(each);
  const stops = latest.filter(({ stopped }) => stopped);
  if (stops.length > 0 && !stops.some(isScored)) return stops[0];
  return theOneIn(latest.filter(isScored)) ?? latest[0];
}

function atPlace(repo: string, verdicts: readonly LoggedVerdict[], target: string): LoggedVerdict[] {
  const [, name = target, digits] = /^(.*):(\d+)$/s.exec(target) ?? [];
  const path = findLooseFile(repo, name) ? readLooseFile(repo, name).path : name;
  const holds = ({ line, endLine }: LoggedVerdict) =>
    digits === undefined || (Number(digits) >= (line ?? 0) && Number(digits) <= (endLine ?? line ?? 0));
  const around = verdicts.filter((each) => each.path === path && holds(each));
  // Subjects nest, and a report names each by its first line.
  const latest = around.filter(({ check }) => check === around.at(-1)?.check);
  const named = latest.filter(({ line }) => line === Number(digits));
  return named.length > 0 ? named : around;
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
      ? latestRejection(verdicts)
      : (verdicts.findLast((each) => each.id === target || each.case === target) ??
        theOneIn(atPlace(repo, judged, target)) ??
        atPlace(repo, verdicts, target).at(-1) ??
        theOneIn(await ofChange(repo, rubric, target)));
  if (found) return found;
  throw new RubricError(
    "not-found",
    target === undefined
      ? "The check log has no rejection to dispute. To dispute a pass or a past commit, name its file, commit or PR."
      : `No verdict is known for "${target}". Run "rubric check" on it first, or list the verdicts with "rubric verdicts".`,
  );
}
