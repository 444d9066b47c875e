import { RubricError } from "@/lib/base/errors";
import { findCommit, requireCommit } from "@/lib/base/git/repository";
import { withoutFetching } from "@/lib/base/git/run-git";
import { isCodeKind } from "@/lib/subjects/kinds";
import { faultOfRegex } from "@/lib/subjects/regex";
import { narrowed, testNamesSchema } from "@/lib/subjects/selection";
import { countInCommits } from "./count-in-commits";
import { countInFiles } from "./count-in-files";
import type { CountRequest } from "./count-request";
import type { CountOptions, SubjectCount } from "./tally";

function refuseFaults({ subject, select, when, testNames = [] }: CountRequest): void {
  const whenFault = when && faultOfRegex(when);
  if (whenFault) throw new RubricError("input", `"${when}" ${whenFault}`);
  const misnamed = testNames.find((name) => !testNamesSchema.safeParse([name]).success);
  if (misnamed !== undefined)
    throw new RubricError("input", `"${misnamed}" is not the bare name of a call, such as adminTest.`);
  if (subject === "node" && select === undefined)
    throw new RubricError("input", 'The subject "node" needs a selector, such as catch.');
}

/** How many subjects a selection picks in what is committed, and a few of them. Null before the first commit. */
export function countSubjects(
  repo: string,
  request: CountRequest,
  options: CountOptions = {},
): Promise<SubjectCount | null> {
  return withoutFetching(async () => {
    refuseFaults(request);
    const { include, exclude, commit: ref, depth, ...selection } = request;
    const commit = ref === "HEAD" ? findCommit(repo, ref) : requireCommit(repo, ref);
    if (!commit) return null;
    const { subject } = selection;
    return isCodeKind(subject)
      ? countInFiles(repo, commit, narrowed(selection, subject), { include, exclude }, options)
      : countInCommits(
          repo,
          commit,
          narrowed(selection, subject),
          { include, exclude },
          { most: depth, ...options },
        );
  });
}
