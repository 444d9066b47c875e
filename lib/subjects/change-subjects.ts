import { splitPatch } from "@/lib/base/git/patch";
import { concerned } from "./concerned";
import { type ChangeSubjectKind, KINDS } from "./kinds";
import type { ChangeSubject, ChangeText } from "./kinds/kind";
import type { Selection } from "./selection";

/**
 * The one way from a change to states: import, `try` and `check` all come through here. Hunks come from the
 * files that `applies` accepts. A change or a message is judged whole if it accepts any, or if there is none.
 */
export async function subjectsOfChange(
  selection: Selection<ChangeSubjectKind>,
  change: ChangeText,
  applies: (path: string) => boolean = () => true,
): Promise<readonly ChangeSubject[]> {
  const { per, subjectsOf } = KINDS[selection.subject];
  if (change.paths.length > 0 && !change.paths.some((path) => applies(path))) return [];
  const patch =
    per === "file"
      ? splitPatch(change.patch)
          .flatMap(({ path, text }) => (applies(path) ? text : []))
          .join("")
      : change.patch;
  return concerned(selection, subjectsOf({ ...change, patch }));
}
