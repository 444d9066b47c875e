import { RubricError } from "@/lib/base/errors";
import { type RepoFile, RUBRICS_FOLDER, rubricFile } from "@/lib/base/files/layout";
import { writeAtomically } from "@/lib/base/files/write";
import { withWriteLock } from "@/lib/base/files/write-lock";
import { LIST_UNMERGED, readSide, unmergedPaths } from "@/lib/base/git/conflicts";
import { askGit, runGit } from "@/lib/base/git/run-git";
import { addCommand } from "@/lib/base/git/snapshots";
import { readDraftText } from "@/lib/rubrics/drafts";
import { recordEvents } from "@/lib/rubrics/events";
import { readVersionHistory } from "@/lib/rubrics/version-history";
import type { Version } from "@/lib/rubrics/version-schema";
import {
  listVersionNumbers,
  parseVersion,
  readLiveVersion,
  readVersion,
  versionFile,
  writeVersionFile,
} from "@/lib/rubrics/versions";
import { writeCard } from "./card";
import { mergeRelease } from "./merge-release";

export interface Resolution {
  renumbered: { from: number; to: number }[];
  live: number | null;
  /** Files of the rubric whose conflict is left to a person. */
  unresolved: string[];
  warnings: string[];
}

function conflictsIn(repo: string, rubric: string): string[] {
  return unmergedPaths(askGit(repo, [...LIST_UNMERGED, "--", `${RUBRICS_FOLDER}/${rubric}`]) ?? "");
}

function clashingNumbers(repo: string, rubric: string, conflicts: readonly string[]): number[] {
  return listVersionNumbers(repo, rubric).filter((number) =>
    conflicts.includes(versionFile(repo, rubric, number).name),
  );
}

/** The numbers that two versions share: after a merge, or because a file was copied. */
export function sharedNumbers(repo: string, rubric: string): number[] {
  const conflicts = conflictsIn(repo, rubric);
  if (conflicts.length > 0) return clashingNumbers(repo, rubric, conflicts);
  return readVersionHistory(repo, rubric, { keepsDamagedLive: true }).damaged.flatMap(
    ({ holds }) => holds ?? [],
  );
}

/** Keeps our side of each version that two branches both published, and gives theirs the next number. Ours stays live. */
export async function resolveVersions(repo: string, rubric: string): Promise<Resolution> {
  readDraftText(repo, rubric);
  const conflicts = conflictsIn(repo, rubric);
  const numbers = listVersionNumbers(repo, rubric);
  const clashes: { file: RepoFile; ours: string; theirs: Version }[] = [];
  const clashing = clashingNumbers(repo, rubric, conflicts);
  for (const file of clashing.map((number) => versionFile(repo, rubric, number))) {
    const ours = await readSide(repo, "ours", file.name);
    const theirs = await readSide(repo, "theirs", file.name);
    if (ours === undefined || theirs === undefined)
      throw new RubricError(
        "input",
        `One branch deleted ${file.name}. Keep it with "git add" or drop it with "git rm", and try again.`,
      );
    clashes.push({ file, ours, theirs: parseVersion(theirs, `The incoming ${file.name}`) });
  }
  const release = rubricFile(repo, rubric, "release.yaml");
  // Even without a conflict: their branch may have gone on to release a later number.
  const merged =
    clashes.length > 0 ? await mergeRelease(repo, release, conflicts.includes(release.name)) : undefined;

  const { renumbered, ...rest } = withWriteLock(repo, () => {
    const moves: Resolution["renumbered"] = [];
    function renumber(version: Version, to: number): void {
      writeVersionFile(repo, rubric, { ...version, version: to, renumberedFrom: version.version });
      moves.push({ from: version.version, to });
    }
    const clean = numbers.filter((number) => !clashing.includes(number));
    const kept = clean.map((number) => [number, readVersion(repo, rubric, number)] as const);
    for (const [number, version] of kept) if (version.version !== number) renumber(version, number);
    let last = numbers.at(-1) ?? 0;
    for (const { file, ours, theirs } of clashes) {
      // It has a number already if it was copied by hand, or if an earlier run was cut short.
      const isKept = kept.some(
        ([, each]) => JSON.stringify(each.evidence) === JSON.stringify(theirs.evidence),
      );
      if (!isKept) renumber(theirs, ++last);
      writeAtomically(file.path, ours);
    }
    if (merged) writeAtomically(release.path, merged.text);
    recordEvents(
      repo,
      rubric,
      moves.map((move) => ({ kind: "renumbered", ...move })),
    );
    const live = readLiveVersion(repo, rubric);
    const warnings =
      live && moves.length + clashes.length > 0 ? writeCard(repo, rubric, live.version, live.release) : [];
    return { renumbered: moves, live: live?.release.version ?? null, warnings };
  });

  if (clashes.length > 0) {
    const card = rest.warnings.length > 0 ? [] : ["README.md"];
    const names = ["versions", "release.yaml", "events.jsonl", ".gitattributes", ...card];
    await runGit(repo, [
      ...addCommand(repo),
      "--",
      ...names.map((name) => rubricFile(repo, rubric, name).name),
    ]);
  }
  const unresolved = conflictsIn(repo, rubric);
  const warnings = [
    ...(merged?.warnings ?? []),
    ...rest.warnings,
    ...unresolved.map((path) => `${path} still has a conflict. Resolve it by hand.`),
  ];
  return { renumbered, live: rest.live, warnings, unresolved };
}
