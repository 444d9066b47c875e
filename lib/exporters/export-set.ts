import * as z from "zod";
import { maskedCountWarnings } from "@/lib/base/secrets/mask";
import { maskSecretsIn } from "@/lib/base/secrets/mask-secrets";
import { plural } from "@/lib/base/text/format";
import type { Origin } from "@/lib/cases/case-schema";
import { type CaseRow, readLabelledCases } from "@/lib/cases/labelled-cases";
import { readCases, requireSet } from "@/lib/cases/read-set";
import { CELL_LIMIT } from "@/lib/importers/files/spreadsheet-damage";
import { recordEvents } from "@/lib/rubrics/events";
import type { State } from "@/lib/subjects/state";
import { exportCsv, plainJson } from "./export-csv";
import { readSetScores } from "./export-scores";

export const exportOptionsSchema = z.object({
  format: z.enum(["csv", "jsonl"]).default("csv"),
  rubric: z.string().optional(),
  holdout: z.boolean().optional(),
});
export type ExportOptions = z.infer<typeof exportOptionsSchema>;

export interface ExportedCase extends Pick<CaseRow, "id" | "label" | "source" | "split" | "pinned"> {
  note?: string;
  group?: string;
  state: State;
  origin: Origin;
  /** By rubric. */
  scores: Record<string, { judge: string; model: string | null; variants: Record<string, number> }>;
}

export interface SetExport {
  set: string;
  format: ExportOptions["format"];
  cases: number;
  scores: number;
  /** Holdout scores that were left out. */
  withheld: number;
  /** Stored cases in which this export masked a secret. */
  masked: number;
  /** The rubrics whose holdout this export opened. */
  opened: string[];
  warnings: string[];
  content: string;
}

export async function exportSet(repo: string, set: string, options: ExportOptions): Promise<SetExport> {
  requireSet(repo, set);
  const { tables, warnings } = await readSetScores(repo, set, options.rubric);
  const stored = readCases(repo, set);
  const counts = { scores: 0, withheld: 0, masked: 0 };
  const opened = new Map<string, string[]>();

  function scoresOf(id: string): ExportedCase["scores"] {
    const scores: ExportedCase["scores"] = {};
    for (const { rubric, judge, model, rows } of tables) {
      const row = rows.get(id);
      const count = Object.keys(row?.scores ?? {}).length;
      if (!row || count === 0) continue;
      if (row.split === "holdout" && !options.holdout) {
        counts.withheld += count;
        continue;
      }
      if (row.split === "holdout")
        opened.set(rubric, [...new Set([...(opened.get(rubric) ?? []), ...Object.keys(row.scores)])]);
      counts.scores += count;
      scores[rubric] = { judge, model, variants: row.scores };
    }
    return scores;
  }

  const cases = readLabelledCases(repo, [set]).map(({ row, ...each }): ExportedCase => {
    const { id, label, source, split, pinned } = row;
    // A case that was written by hand, or by an older build, may still hold a secret.
    const texts = { state: each.state, origin: each.origin, note: each.note, group: stored.get(id)?.group };
    const safe = maskSecretsIn(texts);
    if (safe !== texts) counts.masked++;
    const { state, note, group } = safe;
    const origin = state === each.state ? safe.origin : { unmaskedId: id, ...safe.origin };
    return {
      id,
      label,
      source,
      note,
      split,
      group,
      pinned,
      scores: scoresOf(id),
      state,
      origin,
    };
  });
  for (const [rubric, wordings] of opened) {
    recordEvents(repo, rubric, [{ kind: "holdout-opened", through: "export", wordings }]);
    warnings.push(`This opening of the holdout of "${rubric}" has been recorded.`);
  }
  warnings.push(...maskedCountWarnings(counts.masked));
  const { format } = options;
  const long = cases.filter(({ state }) => Object.values(state).some((text) => text.length > CELL_LIMIT));
  if (format === "csv" && long.length > 0)
    warnings.push(
      `A spreadsheet will cut the code of ${plural(long.length, "case")} short. Their labels can still be imported into "${set}"; to copy the set, export JSONL.`,
    );
  const content =
    format === "csv" ? exportCsv(cases, tables) : cases.map((each) => `${plainJson(each)}\n`).join("");
  return { set, format, cases: cases.length, ...counts, opened: [...opened.keys()], warnings, content };
}
