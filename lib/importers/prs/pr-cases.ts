import { diffCommits } from "@/lib/git/diffs";
import { isShallow } from "@/lib/git/repository";
import { changeState } from "@/lib/subjects/change-state";
import { MAX_SOURCE_BYTES, TOO_LARGE } from "@/lib/subjects/cut-subjects";
import { type Findings, type ImportOptions, inChunks, noFindings } from "../findings";
import { type Change, findNamedChange, findNewestPrs, SHALLOW_ADVICE } from "./find-changes";
import type { PrsSource } from "./prs-source";

export async function casesOfChanges(
  repo: string,
  changes: Change[],
  options: ImportOptions = {},
): Promise<Findings> {
  const findings = noFindings();
  const shallow = isShallow(repo);
  if (shallow) findings.warnings.push(SHALLOW_ADVICE);
  const whereOf = ({ number, commit }: Change) =>
    number === undefined ? commit.slice(0, 9) : `PR #${number}`;
  const skip = (change: Change, reason: string) => findings.skipped.push({ where: whereOf(change), reason });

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

  let done = 0;
  for (const chunk of inChunks(readable, 100)) {
    options.signal?.throwIfAborted();
    const diffs = await diffCommits(repo, chunk);
    for (const change of chunk) {
      const { commit, number, author, date, title } = change;
      const diff = diffs.get(commit);
      if (!diff?.files.length) skip(change, "changes no file");
      else if (diff.patch.length > MAX_SOURCE_BYTES) skip(change, `its diff is ${TOO_LARGE}`);
      else {
        const state = changeState(
          title,
          diff.files.map(({ path }) => path),
          diff.patch,
        );
        findings.candidates.push({ case: { state, origin: { kind: "pr", commit, number, author, date } } });
      }
    }
    done += chunk.length;
    options.onProgress?.({ done, total: readable.length, unit: "changes" });
  }
  return findings;
}

export async function findPrCases(
  repo: string,
  source: PrsSource,
  options: ImportOptions,
): Promise<Findings> {
  const { names, limit, branch = "HEAD" } = source;
  const changes: Change[] = names.length > 0 ? [] : await findNewestPrs(repo, branch, limit);
  for (const name of names) changes.push(await findNamedChange(repo, name, branch));
  const findings = await casesOfChanges(repo, changes, options);
  if (changes.length === 0) findings.warnings.push(`No commit on ${branch} has the message of a merged PR.`);
  return findings;
}
