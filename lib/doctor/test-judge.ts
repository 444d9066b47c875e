import type { PrepareOptions } from "@/lib/judges/judge";
import { openJudge } from "@/lib/judges/open-judge";
import type { Question } from "@/lib/judges/question";
import { wordingOf } from "@/lib/scoring/request-keys";
import { scoreOrThrow } from "@/lib/scoring/run";
import { asRubricError, type Score } from "@/lib/scoring/score-result";
import { NO_STORE } from "@/lib/scoring/stores/score-store";

/** Each has a question, code of which it is true, and code of which it is false. None of it is the user's. */
const PROBES: { skill: string; question: Question; yes: string; no: string }[] = [
  {
    skill: "Finds a named call",
    question: {
      statement: "The test asserts visible text.",
      trueWhen: ["assert_text"],
      falseWhen: ["assert_current_path"],
    },
    yes: 'visit cart_path\nassert_text "Your cart"',
    no: "visit cart_path\nassert_current_path cart_path",
  },
  {
    skill: "Reads a negation",
    question: { statement: "The code never calls delete_all.", trueWhen: [], falseWhen: [] },
    yes: "orders.each(&:archive)",
    no: "orders.delete_all",
  },
];

/** A smaller lead than this could be chance. */
const CLEAR_LEAD = 0.2;

export interface JudgeTest {
  judge: string;
  model: string;
  /** Of the quickest reply, since the first may include loading a model. */
  latencyMs: number;
  probes: { skill: string; whenTrue: number; whenFalse: number; passed: boolean }[];
}

/** Shows that a judge answers, and gives a hint of what it can do. Only a labeled set can measure it. */
export async function testJudge(
  repo: string,
  name: string | undefined,
  options: PrepareOptions = {},
): Promise<JudgeTest> {
  const judge = await openJudge(repo, name);
  const items = PROBES.flatMap(({ skill, question, yes, no }) => {
    const wordings = [wordingOf({ ...question, id: skill })] as const;
    return [yes, no].map((code) => ({ id: code, state: { code }, wordings }));
  });
  const scoring = await scoreOrThrow(
    { judge, store: NO_STORE, items, wordings: items.flatMap(({ wordings }) => wordings) },
    {
      signal: options.signal,
      concurrency: 1,
      onProgress: ({ download }) => download && options.onDownload?.(download),
    },
  );
  const scores = items.map((item): Score => {
    const result = scoring.resultOf(item, item.wordings[0]);
    if (result.error) throw asRubricError(result.error);
    return result;
  });
  return {
    judge: judge.settings.name,
    model: scoring.model ?? judge.settings.model,
    latencyMs: Math.min(...scores.flatMap(({ latencyMs }) => latencyMs ?? [])),
    probes: PROBES.map(({ skill }, index) => {
      const [whenTrue = 0, whenFalse = 0] = scores.slice(index * 2).map(({ score }) => score);
      return { skill, whenTrue, whenFalse, passed: whenTrue - whenFalse >= CLEAR_LEAD };
    }),
  };
}
