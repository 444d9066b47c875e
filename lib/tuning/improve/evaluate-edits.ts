import { RubricError } from "@/lib/base/errors";
import { plural } from "@/lib/base/text/format";
import type { Question } from "@/lib/judges/question";
import type { Rubric } from "@/lib/rubrics/rubric-schema";
import type { HardCase } from "../conventions/hardness";
import type { Scores, TuneCase } from "../conventions/tune-cases";
import { applyEdit, type Edit } from "./edit";
import { type EditResult, gainFault, pinnedFault } from "./faults";
import { type Figures, figuresOf, gainOf } from "./measure";
import type { SearchScorer } from "./scorer";
import type { Fault } from "./search-log";

const MOST_CANDIDATES = 40;
const FINALISTS = 10;
/** Of each class, the hardest third is asked first, within these bounds. */
const HARDEST = { least: 6, most: 40 };

/** The wording to beat. */
export interface Parent {
  id: string;
  question: Question;
  scores: Scores;
  figures: Figures;
  /** Hardest first. */
  cases: HardCase[];
  /** The pinned cases that it gets right. */
  held: TuneCase[];
}

export interface Candidate extends EditResult {
  edit: Edit;
  question: Question;
}

export interface Evaluation {
  rubric: Pick<Rubric, "passWhen" | "target">;
  scorer: SearchScorer;
  reject(edit: Edit, fault: Fault): void;
}

function hardestOf({ cases }: Parent): HardCase[] {
  const picked = new Set(
    ["pass", "fail"].flatMap((label) => {
      const own = cases.filter((each) => each.label === label);
      return own.slice(0, Math.max(HARDEST.least, Math.min(HARDEST.most, Math.ceil(own.length / 3))));
    }),
  );
  return cases.filter((each) => each.pinned || picked.has(each));
}

/** The longest start of a list that can be paid for. */
function affordable(edits: readonly Edit[], canPay: (edits: Edit[]) => boolean): Edit[] {
  let count = edits.length;
  while (count > 0 && !canPay(edits.slice(0, count))) count = Math.floor(count * 0.75);
  return edits.slice(0, count);
}

/**
 * Scores edits on the hardest cases, and the best of them on the rest. Gives the best that no rule rejects.
 * An edit that is merely outdone is not rejected, and can be proposed again.
 */
export async function evaluateEdits(
  parent: Parent,
  edits: readonly Edit[],
  { rubric, scorer, reject }: Evaluation,
): Promise<Candidate | "none" | "budget"> {
  const questionsOf = (some: readonly Edit[]) => some.map((edit) => applyEdit(parent.question, edit));

  async function scoreCandidates(
    some: Edit[],
    cases: HardCase[],
    faultOf: (candidate: Candidate) => Fault | undefined,
  ) {
    const questions = questionsOf(some);
    const doing = `Scoring ${plural(some.length, "proposal")} on ${cases === parent.cases ? "all" : "the hardest"} ${plural(cases.length, "case")}`;
    const allScores = await scorer.score(questions, cases, doing);
    // With no proposal to measure, nothing was learned about any of them.
    if (allScores.every((scores) => cases.some(({ id }) => !scores.has(id))))
      throw new RubricError("unfinished", scorer.lastFailure());
    const survivors = some.flatMap((edit, index): Candidate | [] => {
      const [question, scores] = [questions[index] as Question, allScores[index] as Scores];
      const gain = gainOf(cases, parent.scores, scores, rubric.passWhen);
      const candidate = { edit, question, scores, gain, figures: figuresOf(cases, scores, rubric) };
      const missing = cases.filter(({ id }) => !scores.has(id)).length;
      const fault: Fault | undefined =
        missing > 0
          ? {
              rule: "unscored",
              reason: `The judge gave no score for ${plural(missing, "case")}. ${scorer.lastFailure()}`,
            }
          : faultOf(candidate);
      if (fault) reject(edit, fault);
      return fault ? [] : candidate;
    });
    return survivors.sort((a, b) => b.gain.overall - a.gain.overall);
  }

  const hardest = hardestOf(parent);
  const rest = parent.cases.filter((each) => !hardest.includes(each));
  // An edit is started only if enough is left to score one on the rest, since nothing is accepted on less.
  const candidates = affordable(edits.slice(0, MOST_CANDIDATES), (some) => {
    const questions = questionsOf(some);
    return scorer.cost(questions, hardest) + scorer.cost(questions.slice(0, 1), rest) <= scorer.left();
  });
  if (candidates.length === 0) return "budget";
  const promising = await scoreCandidates(candidates, hardest, ({ gain }) =>
    gain.overall > 0
      ? undefined
      : { rule: "hardest", reason: `It does not help on the ${hardest.length} hardest cases.` },
  );

  const waiting = promising.map(({ edit }) => edit);
  while (waiting.length > 0) {
    const finalists = affordable(
      waiting.slice(0, FINALISTS),
      (some) => scorer.cost(questionsOf(some), rest) <= scorer.left(),
    );
    if (finalists.length === 0) return "budget";
    const [best] = await scoreCandidates(
      waiting.splice(0, finalists.length),
      parent.cases,
      (candidate) =>
        pinnedFault(parent.held, candidate, rubric.passWhen) ??
        gainFault(parent.cases, parent.figures, candidate),
    );
    if (best) return best;
  }
  return "none";
}
