import { awaitsApproval, type Destination, destinationOf } from "@/lib/judges/approvals";
import { type JudgeSettings, readJudges } from "@/lib/judges/judge-settings";
import { listRubrics, readDraft } from "@/lib/rubrics/drafts";
import { isWording } from "@/lib/rubrics/variant-schema";
import { readLiveVersion } from "@/lib/rubrics/versions";

export interface JudgeSummary extends JudgeSettings {
  isDefault: boolean;
  /** Null for a judge that names no key. */
  hasKey: boolean | null;
  destination: Destination | null;
  awaitsApproval: boolean;
  /** The rubrics whose draft or live version it judges. */
  usedBy: string[];
}

function judgesOf(repo: string, name: string, defaultName: string): (string | undefined)[] {
  try {
    const { variants, judge = defaultName } = readDraft(repo, name).rubric;
    return [variants.some(isWording) ? judge : undefined, readLiveVersion(repo, name)?.version.judge?.name];
  } catch {
    // A broken rubric is reported on its own screens.
    return [];
  }
}

export function readJudgesView(repo: string): JudgeSummary[] {
  const { judges, defaultName } = readJudges(repo);
  const uses = listRubrics(repo).map((rubric) => ({ rubric, judges: judgesOf(repo, rubric, defaultName) }));
  return judges
    .map((settings) => ({
      ...settings,
      isDefault: settings.name === defaultName,
      hasKey: settings.apiKeyEnv === undefined ? null : !!process.env[settings.apiKeyEnv]?.trim(),
      destination: destinationOf(settings),
      awaitsApproval: awaitsApproval(repo, settings),
      usedBy: uses.flatMap((use) => (use.judges.includes(settings.name) ? use.rubric : [])),
    }))
    .sort((a, b) => Number(b.isDefault) - Number(a.isDefault));
}
