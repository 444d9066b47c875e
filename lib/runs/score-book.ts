import type { Judge, Match } from "@/lib/judges/judge";
import { judgeKey } from "@/lib/judges/judge-settings";
import { readRecording } from "./recording";
import type { Wording } from "./request-keys";
import { readFailures, readLastAnswer, readMatches, readScores, type ScoreEntry } from "./score-cache";

/** What is known of one wording on one state. */
export interface Cell {
  /** By repeat number; there may be holes. */
  repeats: (number | undefined)[];
  /** It came from `scores.jsonl`, not from a request made on this machine. */
  recorded: boolean;
}

/** The scores that one judge's present model has given to some wordings, from the cache and from recordings. */
export interface ScoreBook {
  model: string | undefined;
  /** Scores that are set aside because another model gave them. */
  stale: number;
  cell(question: string, state: string): Cell | undefined;
  failure(question: string, state: string): string | undefined;
  matches(question: string, state: string): Match[];
}

export function openScoreBook(
  repo: string,
  sets: readonly string[],
  judge: Judge,
  wordings: readonly Wording[],
): ScoreBook {
  const key = judgeKey(judge.settings);
  const questions = wordings.map((wording) => wording.key);
  const recording = sets.flatMap((set) => readRecording(repo, set).filter((entry) => entry.judge === key));
  const model = judge.knownModel() ?? readLastAnswer(repo, key)?.model ?? recording.at(-1)?.model;

  const cells = new Map<string, Cell & { matches?: Match[] | null }>();
  const outdated = new Set<string>();
  function enter(
    { question, state, repeat, score, matches, model: answered }: ScoreEntry,
    recorded: boolean,
  ): void {
    if (answered !== model) {
      outdated.add(question + state);
      return;
    }
    const cell = cells.get(question + state) ?? { repeats: [], recorded };
    cell.repeats[repeat] = score;
    cells.set(question + state, Object.assign(cell, { recorded, matches }));
  }
  for (const entry of recording) if (questions.includes(entry.question)) enter(entry, true);
  for (const entry of readScores(repo, key, questions)) enter(entry, false);
  const failed = new Map(
    readFailures(repo, key, questions).map((each) => [each.question + each.state, each.message]),
  );

  return {
    model,
    stale: [...outdated].filter((request) => !cells.has(request)).length,
    cell: (question, state) => cells.get(question + state),
    failure: (question, state) => failed.get(question + state),
    matches: (question, state) =>
      cells.get(question + state)?.matches ?? readMatches(repo, { judge: key, question, state }) ?? [],
  };
}

export function repeatsOf(cell: Cell | undefined): number[] {
  return cell?.repeats.filter((score) => score !== undefined) ?? [];
}

/** The mean of the repeats, rounded only enough that equal repeats give their own value back. */
export function scoreOf(cell: Cell | undefined): number | undefined {
  const repeats = repeatsOf(cell);
  if (repeats.length <= 1) return repeats[0];
  return Number((repeats.reduce((sum, score) => sum + score, 0) / repeats.length).toPrecision(12));
}
