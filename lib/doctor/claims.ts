import { describeGate } from "@/lib/checks/gates/describe-gate";
import { gatesOf } from "@/lib/checks/gates/run-gates";
import { setupWarnings } from "@/lib/publishing/setup-warnings";
import type { Gate } from "@/lib/rubrics/gate-schema";
import { isScored, type Version } from "@/lib/rubrics/version-schema";
import { gateBreakers } from "./gate-breakers";
import { knownCases } from "./known-cases";
import type { Claim } from "./known-commit";
import { smallestChanges } from "./smallest-changes";

function nameOf(gate: Gate, gates: readonly Gate[]): string {
  const hasNamesake = gates.some((other) => other !== gate && other.kind === gate.kind);
  return `the ${gate.kind} gate${hasNamesake ? ` (${describeGate(gate)})` : ""}`;
}

/** That each gate and the question reject a bad commit, and that a good one gets past them. */
export async function claimsOf(
  repo: string,
  version: Version,
  existing: readonly string[],
): Promise<Claim[]> {
  const gates = gatesOf(version);
  const warnings = setupWarnings(repo, { applies: version.applies, gates }, existing);
  const claims = gates.map(
    (gate, index): Claim => ({
      name: `${nameOf(gate, gates)} rejects a bad case`,
      label: "fail",
      from: index,
      commits: gateBreakers(gate, version.applies, existing),
      gap: warnings.find((warning) => warning.isGap && warning.gate === index),
    }),
  );
  // A broken command fails everything, and the question's good case may hold no file that it runs on.
  if (!isScored(version) || gates.some(({ kind }) => kind === "command")) {
    const commits = smallestChanges(repo, gates, version.applies, existing);
    claims.push({ name: "the gates pass a good case", label: "pass", from: "gates", commits });
  }
  if (!isScored(version)) return claims;

  const [bad, good] = [
    await knownCases(repo, version, "fail", existing),
    await knownCases(repo, version, "pass", existing),
  ];
  return [
    ...claims,
    { name: "the question rejects a bad case", label: "fail", from: "question", commits: bad },
    { name: "the question passes a good case", label: "pass", from: "question", commits: good },
  ];
}
