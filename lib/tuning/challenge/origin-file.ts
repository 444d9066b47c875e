import { LRUCache } from "lru-cache";
import { hashOf } from "@/lib/base/files/hash";
import { runGit } from "@/lib/base/git/run-git";
import { processWide } from "@/lib/base/process-wide";
import type { LabelledCase } from "@/lib/cases/labelled-cases";
import type { Challenge } from "@/lib/rubrics/rubric-schema";
import { withWholeFile } from "@/lib/subjects/context";
import { extractSubjects } from "@/lib/subjects/extract-subjects";
import { caseIdOf, isSameState } from "@/lib/subjects/identity";
import { type CodeSubjectKind, isCodeKind, type SubjectKind } from "@/lib/subjects/kinds";
import type { State } from "@/lib/subjects/state";

// A commit never changes, and the app asks again after every edit.
const known = () => processWide("origin-files", () => new LRUCache<string, State>({ max: 1000 }));

/** A case with its file as its origin commit has it. Undefined when git has no such file, or the file no such subject. */
async function withOriginFile(
  repo: string,
  kind: CodeSubjectKind,
  { state, origin: { commit = "", unmaskedId } }: LabelledCase,
): Promise<State | undefined> {
  const { path } = state;
  if (!path || !/^[0-9a-f]{7,64}$/.test(commit)) return undefined;
  const key = hashOf([repo, kind, commit, state]);
  if (known().has(key)) return known().get(key);

  const content = await runGit(repo, ["cat-file", "blob", `${commit}:${path}`]).catch(() => undefined);
  if (!content) return undefined;
  const { subjects } = await extractSubjects({ subject: kind }, path, content);
  const isThis = (subject: State) => isSameState(subject, state) || caseIdOf(subject) === unmaskedId;
  if (!subjects.some((subject) => isThis(subject.state))) return undefined;
  const whole = withWholeFile(state, content);
  known().set(key, whole);
  return whole;
}

/** A stored case as a challenge reads it. Undefined when that takes a file which git does not have. */
export async function challengedState(
  repo: string,
  kind: SubjectKind,
  { context }: Pick<Challenge, "context">,
  stored: LabelledCase,
): Promise<State | undefined> {
  return context === "file" && isCodeKind(kind) ? withOriginFile(repo, kind, stored) : stored.state;
}
