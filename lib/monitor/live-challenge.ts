import type { ChallengeResult } from "@/lib/checks/challenge-result";
import type { ChallengeMode, PublishedChallenge } from "@/lib/rubrics/version-schema";
import { readLiveVersion } from "@/lib/rubrics/versions";
import { readLog } from "./verdicts/read-log";

export interface LiveChallenge {
  version: number;
  mode: ChallengeMode;
  challenge: PublishedChallenge;
  /** What it has said of this version's rejections. */
  logged: Record<ChallengeResult["outcome"], number>;
}

export function readLiveChallenge(repo: string, rubric: string): LiveChallenge | null {
  const live = readLiveVersion(repo, rubric);
  if (!live?.version.challenge) return null;
  const { version, challenge } = live.version;
  const logged = { refuted: 0, upheld: 0, unchecked: 0 };
  for (const verdict of readLog(repo, rubric).verdicts) {
    if (verdict.version === version && verdict.challenge) logged[verdict.challenge.outcome]++;
  }
  return { version, mode: live.release.challenge ?? "shadow", challenge, logged };
}
