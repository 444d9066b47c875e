import { formatScore, formatThreshold } from "@/lib/base/text/format";
import { noteListedCases } from "@/lib/labelling/chosen-cases";
import { describeScan, scanWarnings } from "@/lib/overview/scan/describe-scan";
import { scanRepository } from "@/lib/overview/scan/scan";
import { openRubricContext } from "@/lib/scoring/rubric-context";
import { type CommandOutput, cancelSignal, showRunProgress, textTable } from "./output";
import { skipLines } from "./skip-lines";
import type { ScanFlags } from "./usage/tuning";

const USUALLY_SHOWN = 30;

export async function scanCommand(repo: string, rubric: string, flags: ScanFlags): Promise<CommandOutput> {
  const rubricContext = await openRubricContext(repo, rubric);
  const scan = await scanRepository(rubricContext, flags, {
    signal: cancelSignal(),
    onProgress: showRunProgress,
  });
  const { sets, rubric: draft } = rubricContext.draft;
  const chosen = scan.flagged.flatMap(({ id, isHeldOut }) => (isHeldOut ? [] : { id, isChosen: true }));
  for (const set of sets) noteListedCases(repo, set, chosen);
  const shown = scan.flagged.slice(0, flags.limit ?? USUALLY_SHOWN);
  const rows = shown.map(({ id, score, place, label, source, headline, isHeldOut }) => [
    formatScore(score),
    isHeldOut ? "held out" : id,
    label ? `${label}${source === "model" ? " (model)" : ""}` : "-",
    place,
    headline,
  ]);
  return {
    json: scan,
    text: [
      describeScan(scan, draft),
      `Scored by ${scan.model ?? "no model"}, at threshold ${formatThreshold(scan.threshold)}.`,
      ...(rows.length > 0 ? ["", textTable([["score", "id", "label", "place", ""], ...rows])] : []),
      ...(scan.total > shown.length
        ? [`... and ${scan.total - shown.length} more. --limit shows them.`]
        : []),
      ...(flags.all && scan.subjects > 0
        ? ["Any look at held-out files is recorded as an opening of the holdout."]
        : []),
      ...skipLines(scan.skipped),
    ].join("\n"),
    warnings: scanWarnings(scan),
    exitCode: scan.unscored.length > 0 ? 3 : 0,
  };
}
