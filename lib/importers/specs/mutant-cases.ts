import { plural } from "@/lib/base/text/format";
import type { Candidate } from "@/lib/cases/add-cases";
import { placeOf } from "@/lib/cases/labelled-cases";
import { withIdAndGroup } from "@/lib/cases/read-set";
import { LANGUAGE_NAMES, languageOf } from "@/lib/subjects/languages";
import { type Mutation, mutateTest } from "@/lib/subjects/mutate-test";
import { type FoundCases, type ImportOptions, noFindings } from "../found-cases";
import { quoteAssertion } from "./quote-assertion";

export async function findMutantCases(
  originals: readonly Candidate[],
  helpers: readonly string[],
  options: ImportOptions,
): Promise<FoundCases> {
  const findings = noFindings();
  for (const [done, candidate] of originals.entries()) {
    options.signal?.throwIfAborted();
    options.onProgress?.({ done, total: originals.length, unit: "originals" });
    const { id, group, state, origin } = withIdAndGroup(candidate.case);
    const language = languageOf(state.path ?? "");
    const mutation: Mutation = language
      ? await mutateTest(state.code ?? "", language, helpers)
      : { skipped: `mutants are made only in ${LANGUAGE_NAMES}` };
    if ("skipped" in mutation) {
      const where = placeOf(candidate.case) + (mutation.detail ? ` (${mutation.detail})` : "");
      findings.skipped.push({ where, reason: mutation.skipped });
      continue;
    }
    const first = quoteAssertion(mutation.removed[0] ?? "");
    const note = `Case ${id} without its ${plural(mutation.removed.length, "content assertion")}, such as: ${first}`;
    findings.candidates.push({
      case: {
        group,
        state: { ...state, code: mutation.code },
        origin: { ...origin, kind: "mutant", synthetic: true, original: id },
      },
      labels: [{ label: "fail", source: "rule", note }],
    });
  }
  return findings;
}
