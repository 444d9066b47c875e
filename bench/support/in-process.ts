// What the benchmarks need from lib/. It is bundled, then imported.
import type { Label } from "@/lib/base/files/label-schema";
import { labelCases } from "@/lib/cases/add-labels";
import type { CaseRow } from "@/lib/cases/labelled-cases";
import { criteriaOf, linesOf } from "@/lib/judges/local/method-1/matching";
import { modelSource } from "@/lib/judges/local/model-files";
import { readQueue } from "@/lib/labelling/read-queue";
import { planScoring } from "@/lib/scoring/plan-scoring";
import { openRubricContext, scoreRequestOf } from "@/lib/scoring/rubric-context";
import { finishScoring } from "@/lib/scoring/run";

/** The distinct lines that a first run encodes, and what with. The model is downloaded here, off the clock. */
export async function describeRun(repo: string, rubric: string): Promise<object> {
  const scoreRequest = scoreRequestOf(await openRubricContext(repo, rubric));
  await scoreRequest.judge.prepare();
  const { requests } = planScoring(scoreRequest);
  const texts = requests.flatMap(({ state, wordings }) =>
    [...wordings.flatMap(({ question }) => criteriaOf(question, state).flat()), ...linesOf(state)].map(
      ({ text }) => text,
    ),
  );
  const { model, concurrency } = scoreRequest.judge.settings;
  return {
    lines: [...new Set(texts)],
    states: new Set(requests.map(({ stateKey }) => stateKey)).size,
    folder: modelSource(repo, model).folder,
    threads: concurrency,
  };
}

/** What the app does when Run is pressed. */
export async function run(repo: string, rubric: string): Promise<object> {
  return finishScoring(scoreRequestOf(await openRubricContext(repo, rubric)));
}

/** What the app does after a label: the first variant's model, fitted to today's labels. */
export async function fit(repo: string, rubric: string): Promise<object | undefined> {
  return (await openRubricContext(repo, rubric)).computed[0]?.model;
}

/** Someone who labels the head of the queue, `count` times. Gives the cases in the order that they came. */
export async function labelFromQueue(
  repo: string,
  set: string,
  truth: Map<string, Label>,
  count: number,
): Promise<CaseRow[]> {
  const served: CaseRow[] = [];
  while (served.length < count) {
    const [{ id = "" } = {}] = await readQueue(repo, set);
    served.push(...labelCases(repo, set, [id], { label: truth.get(id) ?? null }));
  }
  return served;
}
