import { groupBy } from "@/lib/base/group-by";
import { readRecording } from "@/lib/cases/recording";
import type { Judge, Match } from "@/lib/judges/judge";
import { judgeKey } from "@/lib/judges/judge-settings";
import type { Wording } from "../request-keys";
import { readScores } from "./score-mirror";
import { readFailures, readLastAnswer, readMatches } from "./score-rows";
import type { HeldScores, Repeats } from "./score-store";

/** The scores that one judge's present model has given to some wordings, from the database and from recordings. */
export interface ScoreLookup extends HeldScores {
  /** Scores that are set aside because another model gave them. */
  stale: number;
  /** It came from `scores.jsonl`, not from a request made on this machine. */
  isRecorded(wording: Wording, stateKey: string): boolean;
  failure(wording: Wording, stateKey: string): string | undefined;
  matches(wording: Wording, stateKey: string): Match[];
}

export function lookUpScores(
  repo: string,
  sets: readonly string[],
  judge: Judge,
  wordings: readonly Wording[],
): ScoreLookup {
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

  const recordedLines = (question: string, state: string) =>
    recorded.size > 0 ? recorded.get(question + state) : undefined;

  function ownRepeats(question: string, state: string): Repeats | undefined {
    const own = cached
      .get(question)
      ?.get(model ?? "")
      ?.get(state);
    return own?.some((score) => score !== undefined) ? own : undefined;
  }

  function repeatsOf(question: string, state: string): Repeats | undefined {
    const own = ownRepeats(question, state);
    const lines = recordedLines(question, state);
    if (!lines) return own;
    const repeats = [...(own ?? [])];
    for (const { repeat, score } of lines) repeats[repeat] = own?.[repeat] ?? score;
    return repeats;
  }

  const isRecorded = ({ key: question }: Wording, state: string) =>
    recordedLines(question, state) !== undefined && !ownRepeats(question, state);

  const others = [...cached].flatMap(([question, byModel]) =>
    [...byModel].flatMap(([answered, states]) =>
      answered === model ? [] : [...states.keys()].map((state) => ({ question, state })),
    ),
  );
  const stale = [...others, ...wanted].flatMap(({ question, state }) =>
    repeatsOf(question, state) ? [] : question + state,
  );

  return {
    model,
    stale: new Set(stale).size,
    repeats: (wording, state) => repeatsOf(wording.key, state),
    isRecorded,
    failure: (wording, state) => (failed.size > 0 ? failed.get(wording.key + state) : undefined),
    matches: (wording, state) =>
      (isRecorded(wording, state)
        ? recordedLines(wording.key, state)?.at(-1)?.matches
        : readMatches(repo, { judge: key, question: wording.key, state })) ?? [],
  };
}
