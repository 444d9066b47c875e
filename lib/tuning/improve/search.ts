import { RubricError, toRubricError } from "@/lib/base/errors";
import { mistakeOf, type PassRule } from "@/lib/base/stats/verdict";
import { formatThreshold, plural } from "@/lib/base/text/format";
import type { Question } from "@/lib/judges/question";
import { readDraft } from "@/lib/rubrics/drafts";
import { LIVE } from "@/lib/rubrics/live-wording";
import { addVariant } from "@/lib/rubrics/put-variant";
import type { RubricContext } from "@/lib/scoring/rubric-context";
import { hardestFirst } from "../conventions/hardness";
import type { Scores, TuneCase } from "../conventions/tune-cases";
import { workingRule } from "../working-rule";
import { describeEdit, type Edit } from "./edit";
import { evaluateEdits, type Parent } from "./evaluate-edits";
import { describeChange, errorsOf } from "./faults";
import type { Limits } from "./limits";
import { type Figures, figuresOf } from "./measure";
import { openProposer } from "./proposer";
import type { Rewriter } from "./rewrites";
import { openScorer } from "./scorer";
import type { Accepted, Fault, Rejected, SearchLog } from "./search-log";

export interface Search {
  rubricContext: RubricContext;
  question: Question;
  cases: TuneCase[];
  limits: Required<Limits>;
  rewriter?: Rewriter;
  /** From the search before this one, for the chat model to steer clear of. */
  rejectedEarlier: Rejected[];
  log: SearchLog;
  /** Every edit on the way up. Those past `log.accepted` have put no verdict right yet, and are not saved. */
  taken: Omit<Accepted, "variant">[];
  report(): void;
  signal?: AbortSignal;
}

/** A chat model that fails costs the search its rewrites, and nothing else. */
async function askForRewrites(search: Search, parent: Parent): Promise<Edit[]> {
  const { rewriter, log, rubricContext, limits, signal } = search;
  if (!rewriter || log.requests >= log.budget) return [];
  log.requests++;
  log.doing = "Asking the chat model for rewrites";
  search.report();
  const brief = {
    question: parent.question,
    passWhen: rubricContext.draft.rubric.passWhen,
    hardest: parent.cases,
    rejected: [...search.rejectedEarlier, ...log.rejected],
    editWords: limits.editWords,
  };
  try {
    const edits = await rewriter(brief, signal);
    if (edits.length === 0) log.warnings.push(`The chat model offered no usable edit of ${parent.id}.`);
    return edits;
  } catch (error) {
    signal?.throwIfAborted();
    log.warnings.push(`The search went on without rewrites. ${toRubricError(error).message}`);
    search.rewriter = undefined;
    return [];
  }
}

/** Climbs from a wording one edit at a time, saving each survivor that gets fewer verdicts wrong. Says why it stopped. */
export async function climb(search: Search): Promise<"exhausted" | "steps" | "budget"> {
  const { rubricContext, cases, limits, log, taken } = search;
  const {
    repo,
    draft: { rubric, name },
  } = rubricContext;
  const scorer = openScorer(rubricContext, log, search.report, search.signal);
  if (scorer.cost([search.question], cases) > scorer.left()) return "budget";
  const doing = `Scoring ${log.variant} with ${rubricContext.judge.settings.name}`;
  const [first] = (await scorer.score([search.question], cases, doing)) as [Scores];
  const scored = cases.filter(({ id }) => first.has(id));
  log.unscored = cases.length - scored.length;
  if (new Set(scored.map(({ label }) => label)).size < 2)
    throw new RubricError(
      "unfinished",
      `${log.variant} has no score for ${plural(log.unscored, "case")} of ${cases.length}, so there is nothing to improve on. ${scorer.lastFailure()}`,
    );
  if (log.unscored > 0) log.warnings.push(scorer.lastFailure());

  /** Edits must beat a wording at its best. It is `shown` at its working threshold, as on every other screen. */
  function parentOf(
    id: string,
    question: Question,
    scores: Scores,
    rule: PassRule,
  ): Parent & { shown: Figures } {
    const figures = figuresOf(scored, scores, rubric);
    const shown = figuresOf(scored, scores, rubric, rule.threshold);
    if (errorsOf(shown) !== errorsOf(figures))
      log.warnings.push(
        `${id} gets ${plural(errorsOf(shown), "verdict")} wrong at its threshold of ${formatThreshold(shown.threshold)}, and ${errorsOf(figures)} at the suggested ${formatThreshold(figures.threshold)}. Edits had to beat it at the suggested one.`,
      );
    const held = scored.filter((each) => each.pinned && !mistakeOf(each.label, scores.get(each.id), rule));
    return { id, question, scores, figures, shown, held, cases: hardestFirst(scored, scores, rule) };
  }

  function reject(edit: Edit, fault: Fault): void {
    log.rejected.push({ step: taken.length + 1, edit, description: describeEdit(edit), ...fault });
  }

  const propose = openProposer(rubricContext, scored, limits, { taken, rejected: log.rejected });
  const stem = log.variant === LIVE ? "live" : log.variant.replace(/-improved(-\d+)?$/, "").slice(0, 80);
  let parent = parentOf(log.variant, search.question, first, workingRule(rubricContext, log.variant));
  let toBeat = Math.min(errorsOf(parent.figures), errorsOf(parent.shown));
  log.before = parent.shown;
  let rewrites = await askForRewrites(search, parent);
  let mayAskAgain = true;
  for (;;) {
    search.signal?.throwIfAborted();
    const proposals = propose(parent, rewrites);
    for (const { edit, fault } of proposals) if (fault) reject(edit, fault);
    const edits = proposals.flatMap(({ edit, fault }) => (fault ? [] : edit));
    if (edits.length === 0) {
      if (!search.rewriter || !mayAskAgain) {
        // An edit that was never measured may have been the one that helps.
        if (log.rejected.some(({ rule }) => rule === "unscored"))
          throw new RubricError("unfinished", scorer.lastFailure());
        return "exhausted";
      }
      // Once more, now that the chat model can read why its edits failed.
      mayAskAgain = false;
      rewrites = await askForRewrites(search, parent);
      continue;
    }
    const winner = await evaluateEdits(parent, edits, { rubric, scorer, reject });
    if (winner === "budget") return "budget";
    if (winner === "none") continue;

    const { edit, question, scores, figures } = winner;
    const isBetter = errorsOf(figures) < toBeat || errorsOf(figures) === 0;
    const variant = isBetter ? addVariant(repo, name, parent.id, question, `${stem}-improved`) : parent.id;
    const rule = isBetter
      ? workingRule({ ...rubricContext, draft: readDraft(repo, name) }, variant)
      : { passWhen: rubric.passWhen, threshold: figures.threshold };
    const survivor = parentOf(variant, question, scores, rule);
    const [description, reason] = [describeEdit(edit), describeChange(parent.shown, survivor.shown)];
    const step = taken.length + 1;
    taken.push({ step, edit, description, reason, parent: parent.id, question, figures: survivor.shown });
    if (isBetter) {
      log.accepted.push(...taken.slice(log.accepted.length).map((each) => ({ ...each, variant })));
      toBeat = errorsOf(figures);
    }
    if (step >= limits.steps) return "steps";
    parent = survivor;
    rewrites = await askForRewrites(search, parent);
    mayAskAgain = true;
  }
}
