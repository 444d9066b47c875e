import { formatCount } from "@/lib/base/text/format";
import { describeRelease, HOW_TO_READ, NOTHING_LIVE, rowsOf } from "./describe";
import type { Report } from "./gather";
import { describeFigure, MEASURES } from "./measures";

const plain = (text: string) => text.replace(/\s+/g, " ").replace(/[\\`*_[\]<>|&~#]/g, "\\$&");
const tableLine = (cells: readonly string[]) => `| ${cells.join(" | ")} |`;

function section(board: Report["scoreboards"][number]): string[] {
  const head = ["Week", "Version", "Checks", ...MEASURES.map(({ title }) => title)];
  const rows = rowsOf(board.weeks).map(({ week, remarks, version, tally }) => [
    remarks.length > 0 ? `${week} (${remarks.join("; ")})` : week,
    version === null ? "–" : `v${version}`,
    formatCount(tally.checks),
    ...MEASURES.map((measure) => describeFigure(measure, tally)),
  ]);
  const alerts = board.alerts.map(({ message, action }) => `- **${message}** ${plain(action)}`);
  const hasLimits = Object.keys(board.release?.limits ?? {}).length > 0;
  return [
    `## ${plain(board.repository)}: ${plain(board.rubric)} (${describeRelease(board)})`,
    alerts.join("\n") ||
      (hasLimits ? "No alerts." : "No alerts, and no limits are set. Set one with --limit."),
    [head, head.map(() => "---"), ...rows].map(tableLine).join("\n"),
    ...board.notes,
  ];
}

export function reportMarkdown({ scoreboards, errors }: Report): string {
  if (scoreboards.length + errors.length === 0) return NOTHING_LIVE;
  return [
    "# Rubric scoreboard",
    ...errors.map(({ repository, rubric, error }) =>
      plain(`${repository}: ${rubric} could not be read. ${error}`),
    ),
    ...scoreboards.flatMap(section),
    HOW_TO_READ,
  ].join("\n\n");
}
