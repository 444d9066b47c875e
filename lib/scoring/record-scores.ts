import { writeJsonl } from "@/lib/base/files/jsonl";
import { setFile } from "@/lib/base/files/layout";
import { withWriteLock } from "@/lib/base/files/write-lock";
import { readCases } from "@/lib/cases/read-set";
import { type RecordedScore, readRecording } from "@/lib/cases/recording";
import { judgeKey } from "@/lib/judges/judge-settings";
import { itemKeyOf, type ScoreRequest } from "./score-request";
import type { SqliteStore } from "./stores/sqlite-store";

const requestOf = ({ judge, question, state, repeat }: RecordedScore) =>
  `${judge}${question}${state}${repeat}`;

/** Gives a case's lines by its id. */
function openLines({
  judge,
  store,
  wordings,
  items,
}: ScoreRequest<SqliteStore>): (id: string) => RecordedScore[] {
  const held = store.read(judge, wordings);
  const { model } = held;
  if (model === undefined) return () => [];
  const key = judgeKey(judge.settings);
  // The request's states and not the set's, since a challenge may read a case with its whole file.
  const byId = new Map(items.map((item) => [item.id, item]));
  return (id) =>
    wordings.flatMap((wording) => {
      const item = byId.get(id);
      const state = item && itemKeyOf(item, wording, judge)?.key;
      if (!state) return [];
      return (held.repeats(wording, state) ?? []).flatMap((score, repeat): RecordedScore[] => {
        if (score === undefined) return [];
        const { id: variant, key: question } = wording;
        const matches = held.matches(wording, state);
        const line = { case: id, variant, score, model, judge: key, question, state, repeat };
        return [matches.length > 0 ? { ...line, matches } : line];
      });
    });
}

/**
 * Copies the scores of all the requests into each set's `scores.jsonl`, in one write, so that a kill cannot
 * record only some. Other lines stay, since a set may serve several rubrics.
 */
export function recordScores(repo: string, scoreRequests: readonly ScoreRequest<SqliteStore>[]): void {
  const sources = scoreRequests.map(openLines);
  for (const set of new Set(scoreRequests.flatMap(({ store }) => store.sets))) {
    const ids = [...readCases(repo, set).keys()];
    const lines = sources.flatMap((linesOf) => ids.flatMap(linesOf));
    if (lines.length === 0) continue;
    withWriteLock(repo, () => {
      const fresh = new Set(lines.map(requestOf));
      const others = readRecording(repo, set).filter((line) => !fresh.has(requestOf(line)));
      writeJsonl(setFile(repo, set, "scores.jsonl"), [...others, ...lines]);
    });
  }
}
