import { RubricError, toRubricError } from "@/lib/base/errors";
import { dispatch } from "@/lib/judges/dispatch";
import type { PrepareOptions } from "@/lib/judges/judge";
import { openJudge } from "@/lib/judges/open-judge";
import type { Question } from "@/lib/judges/question";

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
  await judge.prepare(options).catch((error: unknown) => {
    throw new RubricError("input", toRubricError(error).message);
  });
  const requests = PROBES.flatMap(({ question, yes, no }) =>
    [yes, no].map((code) => ({ state: { code }, questions: [question], score: 0 })),
  );
  const test = { judge: judge.settings.name, model: judge.settings.model, latencyMs: Infinity };
  let failure: string | undefined;
  const { stopped } = await dispatch(judge, requests, {
    signal: options.signal,
    concurrency: 1,
    onReply(request, { model, answers: [answer] }, latencyMs) {
      Object.assign(test, { model, latencyMs: Math.min(test.latencyMs, Math.round(latencyMs)) });
      if (answer && "score" in answer) request.score = answer.score;
      else failure = answer?.error ?? "The judge left the question out.";
    },
    onFailure(_request, message) {
      failure = message;
    },
  });
  options.signal?.throwIfAborted();
  if (stopped || failure)
    throw new RubricError(
      stopped?.kind === "fatal" ? "input" : "unfinished",
      stopped?.message ?? failure ?? "",
    );

  const probes = PROBES.map(({ skill }, index) => {
    const [whenTrue = 0, whenFalse = 0] = requests.slice(index * 2).map(({ score }) => score);
    return { skill, whenTrue, whenFalse, passed: whenTrue - whenFalse >= CLEAR_LEAD };
  });
  return { ...test, probes };
}
