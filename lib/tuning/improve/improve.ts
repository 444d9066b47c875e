import { RubricError, toRubricError } from "@/lib/base/errors";
import { readDraft } from "@/lib/rubrics/drafts";
import { LIVE } from "@/lib/rubrics/live-wording";
import { keepContext, type RubricContext, variantsOf, wordingsOf } from "@/lib/scoring/rubric-context";
import { hasContext } from "@/lib/subjects/contexts/fit-context";
import type { Convention } from "../conventions/find-conventions";
import { hardestFirst } from "../conventions/hardness";
import { readConventions } from "../conventions/read-conventions";
import { readTuneScores, readTuneSet } from "../conventions/tune-cases";
import { describeChallenge } from "../figures/describe";
import { leaderboardOf } from "../figures/leaderboard";
import { readScoredWordings } from "../scored-wordings";
import { workingRule } from "../working-rule";
import { countWords, describeEdit, type Edit } from "./edit";
import { keepPattern } from "./keep-pattern";
import { readLastSearch, saveLastSearch } from "./last-search";
import { DEFAULT_GROWTH, type Limits } from "./limits";
import { openProposer } from "./proposer";
import { openRewriter } from "./rewrites";
import { climb, type Search } from "./search";
import type { SearchLog } from "./search-log";

export interface ImproveOptions extends Limits {
  variant: string;
  /** A `logprobs` judge whose chat model proposes rewrites. */
  rewriter?: string;
  dryRun?: boolean;
}

export interface Improvement extends SearchLog {
  /** Of the wording that the search began with. */
  conventions: Convention[];
  /** A dry run's first proposals. */
  proposals?: { edit: Edit; description: string }[];
}

interface Options {
  signal?: AbortSignal;
  onProgress?: (log: SearchLog) => void;
}

function openSearch(
  rubricContext: RubricContext,
  request: ImproveOptions,
  { signal, onProgress }: Options,
): Search {
  const { repo, draft } = rubricContext;
  const { variant, budget, steps, editWords } = request;
  const { question = { statement: "", trueWhen: [], falseWhen: [] } } =
    variantsOf(rubricContext, [variant])[0] ?? {};
  if (variant === LIVE && workingRule(rubricContext, LIVE).passWhen !== draft.rubric.passWhen)
    throw new RubricError(
      "input",
      "The live version's passWhen is not the draft's. Improve a variant instead.",
    );
  const { cases, restsOnMutants } = readTuneSet({
    ...rubricContext,
    cases: rubricContext.cases.filter(({ context }) => hasContext(context, question.context)),
  });
  if (new Set(cases.map(({ label }) => label)).size < 2) {
    throw new RubricError(
      "input",
      `Improving "${draft.name}" takes good and bad cases in the tune split. Label some of each, or import specs with --mutants.`,
    );
  }
  const log: SearchLog = {
    variant,
    model: null,
    budget,
    requests: 0,
    doing: "Starting",
    cases: cases.length,
    unscored: 0,
    restsOnMutants,
    before: null,
    accepted: [],
    rejected: [],
    warnings: [],
    stopped: null,
    error: null,
  };
  return {
    rubricContext,
    question,
    cases,
    limits: { budget, steps, editWords, maxWords: request.maxWords ?? countWords(question) + DEFAULT_GROWTH },
    rewriter: request.rewriter === undefined ? undefined : openRewriter(repo, request.rewriter),
    rejectedEarlier: readLastSearch(repo, draft.name)?.rejected ?? [],
    log,
    taken: [],
    report: () => onProgress?.(log),
    signal,
  };
}

const isAnsweredByJudge = (rubricContext: RubricContext, id: string): boolean =>
  wordingsOf(rubricContext, [id]).length > 0;

function rehearse({ rubricContext, question, cases, limits, log }: Search): Improvement {
  const { conventions, model, unscored } = readConventions(rubricContext, log.variant);
  const [scores = new Map()] = readTuneScores(rubricContext, wordingsOf(rubricContext, [log.variant])).scores;
  const scored = hardestFirst(cases, scores, workingRule(rubricContext, log.variant));
  const proposals = openProposer(rubricContext, cases, limits, { taken: [], rejected: [] })({
    question,
    cases: scored,
  }).flatMap(({ edit, fault }) =>
    fault || !isAnsweredByJudge(rubricContext, log.variant) ? [] : { edit, description: describeEdit(edit) },
  );
  return { ...log, model, unscored, conventions, proposals, stopped: "dry-run" };
}

function compareWithStart(rubricContext: RubricContext, { variant, accepted }: SearchLog): string | null {
  const last = accepted.at(-1);
  if (!last) return null;
  const { tuning, wordings } = readScoredWordings(rubricContext);
  const start = wordings.find(({ id }) => id === variant);
  const { target } = tuning.rubric;
  return start
    ? describeChallenge(leaderboardOf(tuning.rows, wordings, start, target), last.variant, target)
    : null;
}

/** Searches the tune split for small edits of a wording, then for a pattern. What does better becomes a variant. */
export async function improveWording(
  rubricContext: RubricContext,
  request: ImproveOptions,
  options: Options = {},
): Promise<Improvement> {
  const search = openSearch(rubricContext, request, options);
  if (request.dryRun) return rehearse(search);
  keepContext(rubricContext);
  const { log } = search;
  try {
    log.stopped = isAnsweredByJudge(rubricContext, log.variant) ? await climb(search) : "exhausted";
  } catch (error) {
    const isCancelled = options.signal?.aborted === true;
    if (!isCancelled && log.before === null) throw error;
    log.stopped = isCancelled ? "cancelled" : "failed";
    log.error = isCancelled ? null : toRubricError(error).message;
  }
  log.doing = "Stopped";
  const after = { ...rubricContext, draft: readDraft(rubricContext.repo, rubricContext.draft.name) };
  for (const { step, edit, description, reason } of search.taken.slice(log.accepted.length))
    log.rejected.push({
      step,
      edit,
      description,
      rule: "no-gain",
      reason: `It puts no verdict right. ${reason}`,
    });
  if (log.stopped === "exhausted" || log.stopped === "steps")
    log.pattern = await keepPattern(after, log.accepted.at(-1)?.variant ?? log.variant);
  log.comparison = compareWithStart(after, log);
  saveLastSearch(after, log);
  return { ...log, conventions: readConventions(rubricContext, request.variant).conventions };
}
