import { isRubricError, RubricError } from "@/lib/base/errors";
import { listRubrics, readDraft } from "@/lib/rubrics/drafts";
import { openRubricContext } from "@/lib/scoring/rubric-context";
import { readScoreTable, type ScoreRow } from "@/lib/scoring/score-table";

export interface RubricScores {
  rubric: string;
  judge: string;
  model: string | null;
  variants: string[];
  /** By case id. Each row has the split that this rubric sees, which rests on all of its sets. */
  rows: Map<string, ScoreRow>;
}

async function scoresOf(repo: string, set: string, rubric: string): Promise<RubricScores | undefined> {
  if (!readDraft(repo, rubric).sets.includes(set)) return undefined;
  const rubricContext = await openRubricContext(repo, rubric);
  const { judge, model, rows } = readScoreTable(rubricContext);
  const variants = rubricContext.draft.rubric.variants.map(({ id }) => id);
  return { rubric, judge, model, variants, rows: new Map(rows.map((row) => [row.id, row])) };
}

/** The scores of one rubric, or of all that use the set. A broken rubric that was not asked for is only a warning. */
export async function readSetScores(
  repo: string,
  set: string,
  only: string | undefined,
): Promise<{ tables: RubricScores[]; warnings: string[] }> {
  const tables: RubricScores[] = [];
  const warnings: string[] = [];
  for (const rubric of only === undefined ? listRubrics(repo) : [only]) {
    try {
      const table = await scoresOf(repo, set, rubric);
      if (table) tables.push(table);
    } catch (error) {
      if (only !== undefined || !isRubricError(error)) throw error;
      warnings.push(`Any scores of "${rubric}" are left out. ${error.message}`);
    }
  }
  if (only !== undefined && tables.length === 0) {
    throw new RubricError(
      "input",
      `Rubric "${only}" does not use the set "${set}". Add it to the rubric's sets.`,
    );
  }
  return { tables, warnings };
}
