import { RUBRICS_FOLDER, rubricFile, SETS_FOLDER } from "@/lib/base/files/layout";
import { readTextIfPresent } from "@/lib/base/files/read";
import { writeAtomically } from "@/lib/base/files/write";
import { readVersionHistory } from "@/lib/rubrics/version-history";
import type { Release, Version } from "@/lib/rubrics/version-schema";
import { CARD_MARK, cardText } from "./card-text";
import { readDisputedScores } from "./disputed-scores";
import { markGenerated } from "./mark-generated";

/** Writes what a reviewer reads in place of the version's file. Gives a warning if someone's own README is in the way. */
export function writeCard(repo: string, rubric: string, version: Version, release: Release): string[] {
  markGenerated(repo, `${RUBRICS_FOLDER}/${rubric}`, ["versions/*.json", "events.jsonl"]);
  for (const set of version.evidence.sets) markGenerated(repo, `${SETS_FOLDER}/${set}`, ["*.jsonl"]);

  const file = rubricFile(repo, rubric, "README.md");
  if (readTextIfPresent(file)?.includes(CARD_MARK) === false)
    return [
      `${file.name} is someone's own, so the rubric's card was not written. Move it, and release again.`,
    ];
  const { versions } = readVersionHistory(repo, rubric, { keepsDamagedLive: true });
  const earlier = versions.find((each) => each.version < version.version);
  writeAtomically(file.path, cardText(version, release, earlier, readDisputedScores(repo, rubric)));
  return [];
}
