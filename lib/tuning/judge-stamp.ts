import { hashOf } from "@/lib/base/files/hash";
import { awaitsApproval } from "@/lib/judges/approvals";
import type { RubricContext } from "@/lib/scoring/rubric-context";

/** Changes when the judge is replaced, set up anew or approved, or answers. Its last failure is then old news. */
export function judgeStamp({ repo, judge: { settings }, store }: RubricContext): string {
  return hashOf([settings, awaitsApproval(repo, settings), store.lastAnswer(settings) ?? null]);
}
