import { groupBy } from "@/lib/base/group-by";
import { readRecording } from "@/lib/cases/recording";
import type { Judge, Match } from "@/lib/judges/judge";
import { judgeKey } from "@/lib/judges/judge-settings";
import type { Wording } from "../request-keys";
import { type Repeats, readScores } from "./score-mirror";
import { readFailures, readLastAnswer, readMatches } from "./score-rows";

/** What is known of one wording on one state. */
export interface Cell {
  repeats: Repeats;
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

const isScore = (score: number | undefined) => score !== undefined;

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
  const wanted = recording.filter(({ question }) => questions.includes(question));
  const recorded = groupBy(
    wanted.filter((entry) => entry.model === model),
    ({ question, state }) => question + state,
  );
  const cached = readScores(repo, key, questions);
  const failed = new Map(
    readFailures(repo, key, questions).map((each) => [each.question + each.state, each.message]),
  );

  const ownRepeats = (question: string, state: string) =>
    cached
      .get(question)
      ?.get(model ?? "")
      ?.get(state);

  function cell(question: string, state: string): Cell | undefined {
    const own = ownRepeats(question, state);
    const isOwn = own?.some(isScore) ?? false;
    const lines = recorded.size > 0 ? recorded.get(question + state) : undefined;
    if (!lines) return own && isOwn ? { repeats: own, recorded: false } : undefined;
    const repeats = [...(own ?? [])];
    for (const { repeat, score } of lines) repeats[repeat] = own?.[repeat] ?? score;
    return { repeats, recorded: !isOwn };
  }

  const others = [...cached].flatMap(([question, byModel]) =>
    [...byModel].flatMap(([answered, states]) =>
      answered === model ? [] : [...states.keys()].map((state) => ({ question, state })),
    ),
  );
  const stale = [...others, ...wanted].flatMap(({ question, state }) =>
    cell(question, state) ? [] : question + state,
  );

  return {
    model,
    stale: new Set(stale).size,
    cell,
    failure: (question, state) => (failed.size > 0 ? failed.get(question + state) : undefined),
    matches: (question, state) =>
      (cell(question, state)?.recorded
        ? recorded.get(question + state)?.at(-1)?.matches
        : readMatches(repo, { judge: key, question, state })) ?? [],
  };
}

export function repeatsOf(cell: Cell | undefined): number[] {
  return cell?.repeats.filter(isScore) ?? [];
}

/** The mean of the repeats, rounded only enough that equal repeats give their own value back. */
export function scoreOf(cell: Cell | undefined): number | undefined {
  if (cell?.repeats.length === 1) return cell.repeats[0];
  const repeats = repeatsOf(cell);
  if (repeats.length <= 1) return repeats[0];
  return Number((repeats.reduce((sum, score) => sum + score, 0) / repeats.length).toPrecision(12));
}
