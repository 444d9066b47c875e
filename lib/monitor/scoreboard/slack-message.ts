import { plural } from "@/lib/base/text/format";
import { describeRelease, NOTHING_LIVE, rowsOf } from "./describe";
import type { Report } from "./gather";
import { describeFigure, MEASURES, measuredValue } from "./measures";

const SECTION_CHARS = 3000;
const MOST_BLOCKS = 50;
/** Slack is reported to refuse a message past about 13,000 characters in all, though it documents no such limit. */
const MESSAGE_CHARS = 12_000;

export interface SlackMessage {
  text: string;
  blocks: { type: "section"; text: { type: "mrkdwn"; text: string; verbatim: true } }[];
}

const escaped = (text: string) =>
  text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");

/** `verbatim` stops Slack from making mentions and links out of plain words. */
function block(lines: readonly string[]): SlackMessage["blocks"][number] {
  const whole = escaped(lines.join("\n"));
  // A cut must leave half of neither an entity nor a character.
  const text =
    whole.length > SECTION_CHARS
      ? `${whole.slice(0, SECTION_CHARS - 1).replace(/&\w*$|[\uD800-\uDBFF]$/, "")}…`
      : whole;
  return { type: "section", text: { type: "mrkdwn", text, verbatim: true } };
}

/** As many as fit in one message, and then a line that counts the rest. */
function fitted(blocks: SlackMessage["blocks"]): SlackMessage["blocks"] {
  const fits = (some: SlackMessage["blocks"]) =>
    some.length <= MOST_BLOCKS && JSON.stringify(some).length <= MESSAGE_CHARS;
  let shown = blocks;
  for (let kept = Math.min(blocks.length, MOST_BLOCKS) - 1; !fits(shown); kept--) {
    const rest = `${blocks.length - kept} more did not fit. Run "rubric scoreboard" to see them all.`;
    shown = [...blocks.slice(0, kept), block([rest])];
  }
  return shown;
}

function boardLines(board: Report["scoreboards"][number]): string[] {
  const weeks = rowsOf(board.weeks.slice(-2)).map(({ week, remarks, version, tally }) => {
    const figures = MEASURES.filter(
      (measure) => tally.checks > 0 && measuredValue(measure, tally) !== null,
    ).map((measure) => `${measure.title.toLowerCase()} ${describeFigure(measure, tally)}`);
    const name = [week, ...(version === null ? [] : [`v${version}`]), ...remarks].join(", ");
    return `• ${name}: ${[plural(tally.checks, "check"), ...figures].join(" · ")}`;
  });
  return [
    `*${board.repository}: ${board.rubric}* (${describeRelease(board)})`,
    ...board.alerts.map(({ message, action }) => `:warning: *${message}* ${action}`),
    ...weeks,
    ...board.notes,
  ];
}

/** This week and the last. Rubrics with alerts lead, so that a cut loses the quiet ones. */
export function slackMessage({ scoreboards, errors }: Report): SlackMessage {
  const alerts = scoreboards.reduce((sum, board) => sum + board.alerts.length, 0);
  const text = `Rubric scoreboard: ${plural(scoreboards.length, "rubric")}, ${plural(alerts, "alert")}`;
  const sections = [
    ...errors.map(({ repository, rubric, error }) => [
      `*${repository}: ${rubric}* could not be read. ${error}`,
    ]),
    ...scoreboards.toSorted((a, b) => b.alerts.length - a.alerts.length).map(boardLines),
  ];
  if (sections.length === 0) sections.push([NOTHING_LIVE]);
  return { text, blocks: fitted([[`*${text}*`], ...sections].map(block)) };
}
