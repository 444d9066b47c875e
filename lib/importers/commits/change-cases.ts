import { DiffQueue } from "@/lib/base/git/diff-queue";
import { type Change, nameOf, SHALLOW_ADVICE } from "@/lib/base/git/find-changes";
import { isShallow } from "@/lib/base/git/repository";
import { MAX_SOURCE_BYTES, TOO_LARGE } from "@/lib/subjects/extract-subjects";
import { KINDS } from "@/lib/subjects/kinds";
import { type FoundCases, type ImportOptions, noFindings, type Skip } from "../found-cases";
import type { Wanted } from "../wanted";
import { casesWrittenIn } from "./written-cases";

const WHOLE_CHANGES = { selection: { subject: "change" }, globs: { include: ["**"] } } as const;

/** The subjects of some commits or PRs, in their order, unlabelled. */
export async function casesOfChanges(
  repo: string,
  changes: Change[],
  wanted: Pick<Wanted, "selection" | "globs"> = WHOLE_CHANGES,
  options: ImportOptions = {},
  diffs = new DiffQueue(repo),
): Promise<FoundCases> {
  const findings = noFindings();
  const shallow = isShallow(repo);
  if (shallow) findings.warnings.push(SHALLOW_ADVICE);
  const skip = (change: Change, reason: string) => findings.skipped.push({ where: nameOf(change), reason });

  const readable = [...new Map(changes.map((change) => [change.commit, change])).values()].filter(
    (change) => {
      // At a shallow clone's edge a commit shows no parent, and its diff would be the whole tree.
      if (shallow && change.parents.length === 0)
        skip(change, "its parent is missing from this shallow clone");
      else if (change.parents.length > 2) skip(change, "merges several branches at once");
      else return true;
      return false;
    },
  );

  const readsDiff = KINDS[wanted.selection.subject].body !== "message";
  const passedOver = new Map<string, Skip>();
  let done = 0;
  diffs.add(readable);
  for (const change of readable) {
    const diff = await diffs.take(change.commit);
    options.signal?.throwIfAborted();
    if (!diff || (readsDiff && diff.files.length === 0)) skip(change, "changes no file");
    else if (readsDiff && diff.patch.length > MAX_SOURCE_BYTES) skip(change, `its diff is ${TOO_LARGE}`);
    else {
      const { candidates, skipped } = await casesWrittenIn(repo, change, diff, wanted);
      for (const candidate of candidates) findings.candidates.push(candidate);
      for (const each of skipped) passedOver.set(`${each.where}\0${each.reason}`, each);
    }
    if (++done % 50 === 0) options.onProgress?.({ done, total: readable.length, unit: "changes" });
  }
  return { ...findings, skipped: [...findings.skipped, ...passedOver.values()] };
}
