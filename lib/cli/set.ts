import { oneLine } from "@/lib/base/text/format";
import { describeNeed } from "@/lib/labelling/describe-need";
import { readSetReport } from "@/lib/labelling/set-report";
import { type CommandOutput, textTable } from "./output";

const LISTED = 20;

function section(title: string, lines: string[]): string {
  const rest = lines.length > LISTED ? ["  ... (--json lists them all)"] : [];
  return [
    `${title}: ${lines.length}`,
    ...lines.slice(0, LISTED).map((line) => `  ${oneLine(line)}`),
    ...rest,
  ].join("\n");
}

export function setCommand(repo: string, set: string): CommandOutput {
  const report = readSetReport(repo, set);
  const balance = Object.entries(report.balance).map(([split, { cases, good, bad, unlabelled, synthetic }]) =>
    [split, cases, good, bad, unlabelled, synthetic].map(String),
  );
  const sources = report.sources.map(({ source, good, bad }) => [source, good, bad].map(String));
  return {
    json: report,
    text: [
      textTable([["", "cases", "good", "bad", "unlabelled", "mutants"], ...balance]),
      textTable([["source", "good", "bad"], ...sources]),
      `Suggestions waiting: ${report.suggested}`,
      ...report.needs.map(describeNeed),
      section(
        "Duplicates",
        report.duplicates.map(
          ({ cases, conflicting, acrossSplits }) =>
            `${cases.map(({ id }) => id).join(" ")}${conflicting ? "  labels differ" : ""}${acrossSplits ? "  in both splits" : ""}`,
        ),
      ),
      section(
        "Disagreements",
        report.disagreements.map(
          ({ case: row, labels }) =>
            `${row.id}  ${labels.map(({ by, label }) => `${by ?? "someone"}: ${label}`).join(", ")}  ${row.headline}`,
        ),
      ),
    ].join("\n\n"),
  };
}
