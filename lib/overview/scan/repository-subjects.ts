import type { Case } from "@/lib/cases/case-schema";
import { markOf } from "@/lib/cases/other-subject";
import { withIdAndGroup } from "@/lib/cases/read-set";
import type { FoundCases, ImportOptions } from "@/lib/importers/found-cases";
import { findSpecCases } from "@/lib/importers/specs/spec-cases";
import { specsSourceSchema } from "@/lib/importers/specs/specs-source";
import { wantedIn } from "@/lib/importers/wanted";

/** Every subject that a draft is about, as an import would cut it: from `HEAD`, or from the commits that lead to it. */
export async function repositorySubjects(
  repo: string,
  rubric: string,
  options: ImportOptions,
): Promise<Omit<FoundCases, "candidates"> & { subjects: Case[] }> {
  const source = specsSourceSchema.parse({
    kind: "specs",
    rubric,
    deleted: false,
    sample: Number.MAX_SAFE_INTEGER,
  });
  const wanted = wantedIn(repo, rubric, source);
  const { candidates, ...findings } = await findSpecCases(repo, source, wanted, options);
  const mark = markOf(wanted.selection);
  const subjects = candidates.map((each) =>
    withIdAndGroup({ ...each.case, origin: { ...each.case.origin, ...mark } }),
  );
  return { ...findings, subjects };
}
