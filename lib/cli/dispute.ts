import { RubricError } from "@/lib/base/errors";
import { maskingWarnings } from "@/lib/base/secrets/mask";
import { holdsSecret } from "@/lib/base/secrets/mask-secrets";
import { oneLine } from "@/lib/base/text/format";
import { SHORTEST_PREFIX } from "@/lib/cases/find-by-id";
import { STAGES } from "@/lib/monitor/disputes/dispute-stages";
import { type Dispute, readDisputes } from "@/lib/monitor/disputes/disputes";
import { findDisputed } from "@/lib/monitor/disputes/find-disputed";
import { recordDispute } from "@/lib/monitor/disputes/record-dispute";
import { DISPUTE_ACTIONS, settleDispute } from "@/lib/monitor/disputes/settle-dispute";
import { requireRubric, rubricsNamed } from "@/lib/monitor/rubrics-named";
import { readDisputeEvents } from "@/lib/rubrics/dispute-event";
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
    `  Should ${label}${dispute.waiverStands ? ", and is waived" : dispute.waived ? ", and its waiver has ended" : ""}: ${why}`,
    `  Disputed${dispute.by ? ` by ${dispute.by}` : ""} on ${dispute.at.slice(0, 10)}.`,
    ...(dispute.isOfWording ? [`  Proposed ${proposal.side} line: ${proposal.line}`] : []),
    overruled
      ? "  Overruled."
      : `  ${stalled ? "STALLED. " : ""}${STAGES[stage]}${stage === "drafted" ? `, as ${dispute.variant}` : ""}. ${next}`.trimEnd(),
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
    text: `${describe(recorded)}\n\nThis does not change the verdict. Commit rubrics/ and labeled-sets/ to share it.\nTo confirm it, a person runs "rubric disputes --confirm ${kept.case}". Take it back with --withdraw instead.`,
    warnings: maskingWarnings((kept.unmaskedId !== undefined || holdsSecret(why)) && "the dispute"),
  };
}

/** By its case's id, or the start of that. */
function findDispute(repo: string, rubrics: readonly string[], given: string): { owner: string; id: string } {
  const fits = (id: string) => id === given || (given.length >= SHORTEST_PREFIX && id.startsWith(given));
  const [first, ...others] = rubrics.flatMap((owner) =>
    readDisputeEvents(repo, owner).flatMap(({ case: id }) => (fits(id) ? { owner, id } : [])),
  );
  if (!first)
    throw new RubricError("not-found", `There is no dispute "${given}". List them with "rubric disputes".`);
  if (others.some(({ id }) => id !== first.id))
    throw new RubricError("input", `Several disputes start with "${given}". Give more of the id.`);
  const other = others.find(({ owner }) => owner !== first.owner);
  if (other)
    throw new RubricError(
      "input",
      `Both ${first.owner} and ${other.owner} have a dispute "${given}". Name the rubric.`,
    );
  return first;
}

export async function disputes(
  repo: string,
  rubric: string | undefined,
  flags: DisputesFlags,
): Promise<CommandOutput> {
  const rubrics = rubricsNamed(repo, rubric);
  const touched = DISPUTE_ACTIONS.flatMap((action) => {
    const given = flags[action];
    if (given === undefined) return [];
    const { owner, id } = findDispute(repo, rubrics, given);
    return { owner, id, action, variant: settleDispute(repo, owner, id, action) };
  });
  const reads =
    touched.length > 0
      ? touched.map(({ owner, id }) => readDisputes(repo, owner, id))
      : rubrics.map((name) => readDisputes(repo, name));
  const shown = (await Promise.all(reads)).flat();
  const withdrawn = touched.find(({ action }) => action === "withdraw")?.id;
  const variant = touched.find((each) => each.variant)?.variant ?? undefined;
  return {
    json: { disputes: shown, variant, withdrawn },
    text:
      [
        ...shown.map(describe),
        ...(withdrawn ? [`Withdrew the dispute of case ${withdrawn}.`] : []),
        ...(variant ? [`Added the variant ${variant}. Score it with "rubric run".`] : []),
      ].join("\n\n") || "There are no disputes.",
  };
}
