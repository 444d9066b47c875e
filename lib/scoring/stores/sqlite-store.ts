import { openEncoderCache } from "@/db/encoder-cache";
import type { Judge } from "@/lib/judges/judge";
import { type JudgeSettings, judgeKey } from "@/lib/judges/judge-settings";
import type { Wording } from "../request-keys";
import { lookUpScores, type ScoreLookup } from "./score-lookup";
import { type LastAnswer, openRowWriter, readLastAnswer } from "./score-rows";
import type { ScoreStore } from "./score-store";

/** What tuning uses: the database, with the sets' recorded scores behind it. */
export interface SqliteStore extends ScoreStore {
  /** Whose recordings count as held. */
  sets: readonly string[];
  read(judge: Judge, wordings: readonly Wording[]): ScoreLookup;
  lastAnswer(settings: JudgeSettings): LastAnswer | undefined;
  /** For an answer that is not kept. If another model gave it, the earlier one's scores go stale. */
  noteAnswer(settings: JudgeSettings, answer: LastAnswer): void;
}

export function sqliteStore(repo: string, sets: readonly string[]): SqliteStore {
  return {
    sets,
    followsModel: true,
    read: (judge, wordings) => lookUpScores(repo, sets, judge, wordings),
    lastAnswer: (settings) => readLastAnswer(repo, judgeKey(settings)),
    noteAnswer: (settings, { model, latencyMs }) =>
      openRowWriter(repo).saveReply(judgeKey(settings), model, latencyMs, []),
    openEncoderCache: () => openEncoderCache(repo),
    openWriter({ settings }) {
      const judge = judgeKey(settings);
      const rows = openRowWriter(repo);
      return {
        saveReply(model, latencyMs, scores) {
          const entries = scores.map(({ wording, stateKey: state, repeat, score, matches }) => ({
            judge,
            question: wording.key,
            state,
            repeat,
            score,
            model,
            matches,
          }));
          rows.saveReply(judge, model, latencyMs, entries);
        },
        saveFailure: ({ key: question }, state, message) =>
          rows.saveFailure({ judge, question, state }, message),
      };
    },
  };
}
