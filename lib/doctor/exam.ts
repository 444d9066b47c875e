import { RubricError } from "@/lib/base/errors";
import { packagePath } from "@/lib/base/package-files";
import { meanOf } from "@/lib/base/stats/mean";
import { separationOf } from "@/lib/base/stats/separation";
import { readLabelledCases } from "@/lib/cases/labelled-cases";
import { openJudge } from "@/lib/judges/open-judge";
import { type Question, questionOf } from "@/lib/judges/question";
import { findVariant, readDraft } from "@/lib/rubrics/drafts";
import type { WordingVariant } from "@/lib/rubrics/variant-schema";
import { wordingOf } from "@/lib/scoring/request-keys";
import { scoreOrThrow } from "@/lib/scoring/run";
import type { ScoreOptions } from "@/lib/scoring/score-all";
import { NO_STORE } from "@/lib/scoring/stores/score-store";

/** Of each label. Few enough for a model on a laptop to finish in about a minute. */
const CASES_A_SIDE = 12;

interface Paper {
  kind: "matching" | "negation" | "reasoning";
  /** The example whose cases are asked about. */
  example: string;
  /** One of its variants, or a question of the exam's own. */
  question: string | Question;
  passWhen: boolean;
  /** Two questions on one case would share a request, and so its time and cost. */
  firstCase?: number;
}

const PAPERS: Paper[] = [
  { kind: "matching", example: "visible-assertions", question: "team-helpers", passWhen: true },
  {
    kind: "negation",
    example: "visible-assertions",
    question: {
      statement: "This test never asserts text, a link, a button or a field that a user can see.",
      trueWhen: [],
      falseWhen: [],
    },
    passWhen: false,
    firstCase: CASES_A_SIDE,
  },
  { kind: "reasoning", example: "restating-comments", question: "plain-english", passWhen: false },
];

export interface PaperResult {
  kind: Paper["kind"];
  cases: number;
  errors: number;
  auc: number | null;
  msPerCase: number | null;
  /** In dollars. Null for a judge with no price. */
  costPerCase: number | null;
}

export interface Exam {
  judge: string;
  model: string;
  results: PaperResult[];
}

function itemsOf({ kind, example, question, firstCase = 0 }: Paper) {
  const asked =
    typeof question === "string"
      ? questionOf(findVariant(readDraft(packagePath(), example), question) as WordingVariant)
      : question;
  const wordings = [wordingOf({ id: kind, ...asked })] as const;
  // An id is a hash, so this is a fixed draw that nobody chose.
  const cases = readLabelledCases(packagePath(), [example]).toSorted((a, b) =>
    a.row.id < b.row.id ? -1 : 1,
  );
  return ["pass", "fail"]
    .flatMap((label) =>
      cases.filter(({ row }) => row.label === label).slice(firstCase, firstCase + CASES_A_SIDE),
    )
    .map(({ row, state }) => ({ id: `${kind} ${row.id}`, label: row.label, state, wordings }));
}

const meanOrNull = (values: number[]): number | null => (values.length > 0 ? meanOf(values) : null);

/** Measures a judge on the bundled examples, by kind of question. None of the user's code is sent. */
export async function examineJudge(
  repo: string,
  name: string | undefined,
  options: ScoreOptions = {},
): Promise<Exam> {
  const judge = await openJudge(repo, name);
  const papers = PAPERS.map((paper) => ({ ...paper, items: itemsOf(paper) }));
  const items = papers.flatMap((paper) => paper.items);
  const wordings = [...new Set(items.flatMap((item) => item.wordings))];
  // One at a time, so that the time is the judge's and not a queue's.
  const scoring = await scoreOrThrow(
    { judge, store: NO_STORE, items, wordings },
    { ...options, concurrency: 1 },
  );
  if (scoring.scored === 0)
    throw new RubricError(
      "unfinished",
      `Judge "${judge.settings.name}" scored no case. ${scoring.failures[0]?.message}`,
    );

  const results = papers.map(({ kind, passWhen, items: own }): PaperResult => {
    const scored = own.flatMap((item) => {
      const result = scoring.resultOf(item, item.wordings[0]);
      return result.error ? [] : { ...result, label: item.label };
    });
    const scoresOf = (wanted: string) =>
      scored.flatMap(({ label, score }) => (label === wanted ? score : []));
    return {
      kind,
      cases: own.length,
      errors: own.length - scored.length,
      auc: separationOf({ good: scoresOf("pass"), bad: scoresOf("fail") }, passWhen).auc,
      msPerCase: meanOrNull(scored.flatMap(({ latencyMs }) => latencyMs ?? [])),
      costPerCase: meanOrNull(scored.flatMap(({ cost }) => cost ?? [])),
    };
  });
  return { judge: judge.settings.name, model: scoring.model ?? judge.settings.model, results };
}
