import { RubricError } from "@/lib/base/errors";
import { appendJsonl } from "@/lib/base/files/jsonl";
import { RUBRICS_FOLDER, rubricFile, SETS_FOLDER } from "@/lib/base/files/layout";
import { withWriteLock } from "@/lib/base/files/write-lock";
import { gitUser } from "@/lib/base/git/repository";
import { runGit } from "@/lib/base/git/run-git";
import { addCommand } from "@/lib/base/git/snapshots";
import { maskSecrets } from "@/lib/base/secrets/mask-secrets";
import { oneLine, someOf } from "@/lib/base/text/format";
import { newAction } from "@/lib/cases/action";
import { wholeChangeName } from "@/lib/checks/check-result";
import { readWaivers, standingWaiver, type Waiver, waiversPath } from "@/lib/rubrics/waivers";
import { storeSubject } from "../verdicts/keep-verdict";
import { isLook, type LoggedVerdict, verdictRowOf } from "../verdicts/logged-verdict";
import { readLog } from "../verdicts/read-log";
import { recordDispute } from "./record-dispute";
import { waiverRefusals } from "./waiver-refusals";

export interface Waiving {
  waived: (Waiver & { rubric: string; case: string; headline: string })[];
  /** Why something else that stopped the same commit still does. */
  left: string[];
  staged: string[];
}

/** What stopped the last check that stopped anyone. */
function lastStops(repo: string): LoggedVerdict[] {
  const stops = readLog(repo).verdicts.filter((each) => each.stopped && !isLook(each));
  return stops.filter(({ check }) => check === stops.at(-1)?.check);
}

/** Each place is written as the check printed it, or as `verdicts` does. None means all. */
function stopsAt(stops: LoggedVerdict[], places: readonly string[]): LoggedVerdict[] {
  const namesOf = (stop: LoggedVerdict) => [
    verdictRowOf(stop).place,
    ...(stop.path === null && !stop.gate ? [wholeChangeName(stop)] : []),
  ];
  const unknown = places.find((place) => !stops.flatMap(namesOf).includes(place));
  if (unknown !== undefined) {
    const known = [...new Set(stops.map((stop) => verdictRowOf(stop).place))];
    throw new RubricError(
      "not-found",
      oneLine(`The last check rejected nothing at "${unknown}". It rejected ${someOf(known, 10)}.`),
    );
  }
  return stops.filter((stop) => places.length === 0 || namesOf(stop).some((name) => places.includes(name)));
}

/** The waivers, whatever git ignores, and the files of their disputes unless it ignores those. */
async function stage(repo: string, rubrics: readonly string[], sets: readonly string[]): Promise<string[]> {
  const folders = [
    ...rubrics.flatMap((rubric) =>
      ["events.jsonl", ".gitattributes"].map((name) => `${RUBRICS_FOLDER}/${rubric}/${name}`),
    ),
    ...sets.map((set) => `${SETS_FOLDER}/${set}`),
  ];
  const changed = await runGit(repo, [
    "ls-files",
    "-z",
    "--modified",
    "--others",
    "--exclude-standard",
    "--",
    ...folders,
  ]);
  const paths = [
    ...new Set([...rubrics.map(waiversPath), ...changed.toString().split("\0").filter(Boolean)]),
  ];
  await runGit(repo, [...addCommand(repo), "--force", "--", ...paths]);
  return paths;
}

function whyOf(reason: string): string {
  const why = maskSecrets(reason.trim());
  if (why === "")
    throw new RubricError("input", "A waiver needs the why, for whoever reviews it. Give it with --why.");
  return why;
}

/** Lets the last rejection's exact subjects through. */
export function waiveLast(repo: string, reason: string, places: readonly string[]): Promise<Waiving> {
  const why = whyOf(reason);
  const last = lastStops(repo);
  if (last.length === 0)
    throw new RubricError("not-found", "The check log has no rejection to waive. Try the commit first.");
  return waive(repo, stopsAt(last, places), why);
}

export function waiveVerdict(repo: string, verdict: LoggedVerdict, reason: string): Promise<Waiving> {
  return waive(repo, [verdict], whyOf(reason));
}

/** Waives and disputes each that can be waived, and stages the record of both. */
async function waive(repo: string, stops: readonly LoggedVerdict[], why: string): Promise<Waiving> {
  const rubrics = [...new Set(stops.map(({ rubric }) => rubric))];
  const refusers = new Map(rubrics.map((rubric) => [rubric, waiverRefusals(repo, rubric)]));
  const refusals = stops.map((stop) => refusers.get(stop.rubric)?.(stop));
  const left = [...new Set(refusals.flatMap((refusal) => refusal ?? []))];
  const allowed = stops.filter((_, at) => !refusals[at]);
  if (allowed.length === 0) throw new RubricError("input", left.join("\n"));

  const done = withWriteLock(repo, () =>
    allowed.map((verdict) => {
      const { rubric, version, subject } = verdict;
      const earlier = standingWaiver(readWaivers(repo, rubric), version, subject);
      const kept = earlier
        ? storeSubject(repo, verdict, newAction("dispute"))
        : recordDispute(repo, verdict, why, { waived: true });
      const place = maskSecrets(verdictRowOf(verdict).place);
      const waiver = earlier ?? {
        place,
        why,
        by: gitUser(repo),
        at: new Date().toISOString(),
        version,
        subject,
      };
      if (!earlier) appendJsonl(rubricFile(repo, rubric, "waivers.jsonl"), [waiver]);
      return {
        set: kept.set,
        waiver: { rubric, ...waiver, case: kept.case, headline: maskSecrets(verdict.headline) },
      };
    }),
  );
  const waived = done.map(({ waiver }) => waiver);
  const staged = await stage(
    repo,
    waived.map(({ rubric }) => rubric),
    done.map(({ set }) => set),
  );
  return { waived, left, staged };
}
