import { RubricError } from "@/lib/base/errors";
import { maskingWarnings } from "@/lib/base/secrets/mask";
import { holdsSecret } from "@/lib/base/secrets/mask-secrets";
import { oneLine } from "@/lib/base/text/format";
import { readDisputeEvents } from "@/lib/monitor/disputes/dispute-event";
import { STAGES } from "@/lib/monitor/disputes/dispute-stages";
import { type Dispute, readDisputes } from "@/lib/monitor/disputes/disputes";
import { findDisputed } from "@/lib/monitor/disputes/find-disputed";
import { recordDispute } from "@/lib/monitor/disputes/record-dispute";
import { DISPUTE_ACTIONS, settleDispute } from "@/lib/monitor/disputes/settle-dispute";
import { requireRubric, rubricsNamed } from "@/lib/monitor/rubrics-named";
import { listRubrics } from "@/lib/rubrics/drafts";
import type { CommandOutput } from "./output";
import type { DisputeFlags, DisputesFlags } from "./usage/monitor";

function describe(dispute: Dispute): string {
  const {
    rubric,
    place,
    headline,
    why,
    label,
    stage,
    overruled,
    stalled,
    proposal,
    changedVerdict: seen,
  } = dispute;
  const next = seen
    ? `v${seen.version} gave "${seen.verdict}" in run ${seen.run}, at ${seen.at}.`
    : dispute.next;
  return [
    `${dispute.case}  ${rubric}  ${place}  ${headline}`,
    `  Should ${label}${dispute.waived ? ", and was waived" : ""}: ${why}`,
    ...(dispute.isOfWording ? [`  Proposed ${proposal.side} line: ${proposal.line}`] : []),
    overruled ? "  Overruled." : `  ${stalled ? "STALLED. " : ""}${STAGES[stage]}. ${next}`.trimEnd(),
  ]
    .map((line) => oneLine(line.replace(/\r?\n/g, " ")))
    .join("\n");
}

export async function dispute(
  repo: string,
  first: string | undefined,
  second: string | undefined,
  flags: DisputeFlags,
): Promise<CommandOutput> {
  const isRubric = first !== undefined && (second !== undefined || listRubrics(repo).includes(first));
  const [rubric, target] = isRubric ? [requireRubric(repo, first), second] : [undefined, first];
  const verdict = await findDisputed(repo, rubric, target);
  const why = flags.why ?? flags.reason ?? "";
  const kept = recordDispute(repo, verdict, why);
  const recorded = (await readDisputes(repo, verdict.rubric, kept.case))[0] as Dispute;
  return {
    json: recorded,
    text: `${describe(recorded)}\n\nThis does not change the verdict. To confirm it, a person runs "rubric disputes --confirm ${kept.case}". Take it back with --withdraw instead.`,
    warnings: maskingWarnings((kept.unmaskedId !== undefined || holdsSecret(why)) && "the dispute"),
  };
}

export async function disputes(
  repo: string,
  rubric: string | undefined,
  flags: DisputesFlags,
): Promise<CommandOutput> {
  const rubrics = rubricsNamed(repo, rubric);
  const touched = DISPUTE_ACTIONS.flatMap((action) => {
    const id = flags[action];
    if (id === undefined) return [];
    const [owner, other] = rubrics.filter((name) =>
      readDisputeEvents(repo, name).some((event) => event.case === id),
    );
    if (!owner)
      throw new RubricError("not-found", `There is no dispute "${id}". List them with "rubric disputes".`);
    if (other)
      throw new RubricError("input", `Both ${owner} and ${other} have a dispute "${id}". Name the rubric.`);
    return { id, variant: settleDispute(repo, owner, id, action) };
  });
  const all = (await Promise.all(rubrics.map((name) => readDisputes(repo, name)))).flat();
  const shown = all.filter((each) => touched.length === 0 || touched.some(({ id }) => id === each.case));
  const variant = touched.find((each) => each.variant)?.variant ?? undefined;
  return {
    json: { disputes: shown, variant, withdrawn: flags.withdraw },
    text:
      [
        ...shown.map(describe),
        ...(flags.withdraw ? [`Withdrew the dispute of case ${flags.withdraw}.`] : []),
        ...(variant ? [`Added the variant ${variant}. Score it with "rubric run".`] : []),
      ].join("\n\n") || "There are no disputes.",
  };
}
