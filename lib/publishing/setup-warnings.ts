import { listWorkingFiles } from "@/lib/base/git/trees";
import { type Globs, globMatcher } from "@/lib/rubrics/applies";
import type { Gate } from "@/lib/rubrics/gate-schema";
import type { Rubric } from "@/lib/rubrics/rubric-schema";
import { selectionOfDraft } from "@/lib/rubrics/selection-of";
import { gateWarnings } from "./gate-warnings";
import { fixOf, type IdleGlob, idleGlobs } from "./idle-globs";
import { selectionWarnings } from "./selection-warnings";
import type { SetupWarning } from "./setup-warning";

interface Setup {
  applies: Globs;
  gates: readonly Gate[];
}

function appliesWarnings(applies: Globs, files: readonly string[]): SetupWarning[] {
  const unmatched = (noun: string) => (idle: IdleGlob) => ({
    problem: `The ${noun} "${idle.glob}" matches no file in this repository.`,
    fix: fixOf(idle, 'Correct it in the rubric\'s settings ("applies"), or take it out.'),
  });
  const included = idleGlobs(applies.include, files).map(unmatched("glob"));
  const excluded = idleGlobs(applies.exclude ?? [], files).map(unmatched("excluded glob"));
  const nothingLeft = {
    problem: "The globs leave no file for this rubric to check.",
    fix: 'Correct "applies".',
  };
  const leavesNone = included.length === 0 && !files.some(globMatcher(applies));
  return [...included, ...excluded, ...(leavesNone ? [nothingLeft] : [])];
}

/** Of a draft or a version, against the repository's files. It runs no command. */
export function setupWarnings(
  repo: string,
  { applies, gates }: Setup,
  files: readonly string[],
): SetupWarning[] {
  return [
    ...appliesWarnings(applies, files),
    ...gates.flatMap((each, gate) =>
      gateWarnings(each, { repo, applies, files }).map((warning) => ({ ...warning, gate })),
    ),
  ];
}

export async function readSetupWarnings(repo: string, setup: Setup): Promise<SetupWarning[]> {
  return setupWarnings(repo, setup, await listWorkingFiles(repo));
}

/** The same, and those that take a search of the repository. */
export async function readPublishWarnings(repo: string, rubric: Rubric): Promise<SetupWarning[]> {
  const files = await listWorkingFiles(repo);
  return [
    ...setupWarnings(repo, rubric, files),
    ...(await selectionWarnings(repo, selectionOfDraft(rubric), rubric.applies, files)),
  ];
}
