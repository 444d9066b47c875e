import * as z from "zod";
import { hashOf } from "@/lib/base/files/hash";
import { readTextIfPresent } from "@/lib/base/files/read";
import { localFile, writeAtomically } from "@/lib/base/files/write";
import { type Judge, scoreSchema } from "@/lib/judges/judge";
import { judgeKey } from "@/lib/judges/judge-settings";
import type { Wording } from "../request-keys";
import type { ScoreStore } from "./score-store";

const FILE = "check-cache.json";
const ENTRIES_KEPT = 2000;
const fileSchema = z.array(z.tuple([z.string(), scoreSchema]));

export interface FileStore extends ScoreStore {
  save(): void;
}

function readScores(repo: string): Map<string, number> {
  try {
    return new Map(fileSchema.parse(JSON.parse(readTextIfPresent(localFile(repo, FILE)) ?? "[]")));
  } catch {
    // Losing it costs a few requests and nothing else.
    return new Map();
  }
}

const keyOf = ({ settings }: Judge, { key, calibratedModel }: Wording, stateKey: string) =>
  hashOf([judgeKey(settings), calibratedModel, key, stateKey], 24);

/** The latest scores that `check` asked for, so that a retried commit asks only about what changed. */
export function openFileStore(repo: string): FileStore {
  const scores = readScores(repo);
  let isChanged = false;
  return {
    followsModel: false,
    read: (judge) => ({
      model: undefined,
      repeats: (wording, stateKey) => [scores.get(keyOf(judge, wording, stateKey))],
    }),
    openWriter: (judge) => ({
      saveReply(model, _latencyMs, added) {
        // Another model's score is not kept, so that its warning shows every time.
        for (const { wording, stateKey, score } of added) {
          if (wording.calibratedModel !== model) continue;
          scores.set(keyOf(judge, wording, stateKey), score);
          isChanged = true;
        }
      },
      saveFailure: () => undefined,
    }),
    save() {
      if (isChanged)
        writeAtomically(localFile(repo, FILE).path, JSON.stringify([...scores].slice(-ENTRIES_KEPT)));
    },
  };
}
