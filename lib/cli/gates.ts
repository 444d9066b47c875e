import { RubricError } from "@/lib/base/errors";
import { findNamedChange } from "@/lib/base/git/find-changes";
import { oneLine } from "@/lib/base/text/format";
import { applyGates } from "@/lib/checks/gates/run-gates";
import { rulesOnDisk } from "@/lib/checks/rules";
import { commitScope, filesScope, type Scope, stagedScope } from "@/lib/checks/scope";
import { firstSetOf } from "@/lib/rubrics/first-set";
import { openRubricContext, type RubricContext } from "@/lib/scoring/rubric-context";
import { findLooseFile } from "@/lib/subjects/read-loose-file";
import {
  describeStops,
  eligibilityNotes,
  SHARE_COLUMNS,
  shareCells,
} from "@/lib/tuning/eligibility/describe-eligibility";
import { type Eligibility, readEligibility } from "@/lib/tuning/eligibility/eligibility";
import { type CommandOutput, textTable } from "./output";
import type { GatesFlags } from "./usage/enforcement";

const SLIPS_LISTED = 10;
const WORDS = { pass: "pass", fail: "FAIL", unknown: "UNKNOWN" };

function historyText(eligibility: Eligibility, set: string): string[] {
  const { rubric, gates, shares, slipped, outside } = eligibility;
  if (!gates.some(({ stops }) => stops))
    return [`No gate here can be applied to history. Try them with "rubric gates ${rubric} --staged".`];
  if (shares.length === 0) {
    const why = outside > 0 ? "The rubric's globs match no imported change." : "No PRs are imported.";
    return [`${why} Add some with "rubric import prs --set ${set}".`];
  }
  const slips = slipped.slice(0, SLIPS_LISTED).map(({ place, headline }) => [`  ${place}`, headline]);
  return [
    textTable([SHARE_COLUMNS, ...shares.map(shareCells)]),
    eligibilityNotes(eligibility),
    ...(slips.length > 0
      ? [`Bad, in the tune split, and past every gate (${slipped.length}):\n${textTable(slips)}`]
      : []),
  ];
}

export function gatesOnHistory(rubricContext: RubricContext): CommandOutput {
  const eligibility = readEligibility(rubricContext);
  const rows = eligibility.gates.map((gate) => [gate.kind, gate.rule, describeStops(gate)]);
  const set = firstSetOf(rubricContext.draft);
  return { json: eligibility, text: [textTable(rows), ...historyText(eligibility, set)].join("\n\n") };
}

async function scopeNamed(repo: string, name: string | null): Promise<Scope> {
  if (name === null) return stagedScope(repo);
  return findLooseFile(repo, name)
    ? filesScope(repo, [name])
    : commitScope(repo, await findNamedChange(repo, name));
}

/** The draft's gates, commands included, on files or changes; null is what is staged. Nothing is logged. */
export async function tryGates(
  { repo, draft }: RubricContext,
  names: readonly (string | null)[],
): Promise<CommandOutput> {
  const gates = [];
  const lines: string[] = [];
  for (const name of names) {
    const place = name ?? "staged";
    const context = {
      repo,
      rules: rulesOnDisk(repo, []),
      scope: await scopeNamed(repo, name),
      mayRunCommands: true,
    };
    const outcomes = await applyGates(draft.rubric.gates, draft.rubric, context);
    lines.push(oneLine(place));
    if (outcomes.length === 0)
      lines.push("  No gate applies: the globs match nothing here, or the gates need a commit or a PR.");
    for (const { gate, status, headline, output } of outcomes) {
      gates.push({ place, kind: gate.kind, status, detail: headline, output });
      lines.push(
        `  gate ${gate.kind}  ${WORDS[status]}  ${oneLine(headline)}`,
        ...(output ? [output.replace(/^/gm, "    ")] : []),
      );
    }
  }
  return { json: { rubric: draft.name, gates }, text: lines.join("\n") };
}

export async function gatesCommand(
  repo: string,
  rubric: string,
  names: string[],
  flags: GatesFlags,
): Promise<CommandOutput> {
  const rubricContext = await openRubricContext(repo, rubric);
  if (rubricContext.draft.rubric.gates.length === 0) {
    throw new RubricError(
      "input",
      `Rubric "${rubric}" has no gates. Add them under "gates" in rubrics/${rubric}/rubric.yaml, or on Calibrate.`,
    );
  }
  const tried = [...(flags.staged ? [null] : []), ...names];
  return tried.length > 0 ? tryGates(rubricContext, tried) : gatesOnHistory(rubricContext);
}
