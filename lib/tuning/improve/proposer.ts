import { plural } from "@/lib/base/text/format";
import { capabilitiesOf } from "@/lib/judges/capabilities";
import { isSameQuestion, type Question } from "@/lib/judges/question";
import { isWording } from "@/lib/rubrics/variant-schema";
import { groupsNeeded } from "@/lib/scoring/pattern/cover";
import type { RubricContext } from "@/lib/scoring/rubric-context";
import { findConventions } from "../conventions/find-conventions";
import type { TuneCase } from "../conventions/tune-cases";
import { applyEdit, type Edit, editKey } from "./edit";
import type { Parent } from "./evaluate-edits";
import { wordsFault } from "./faults";
import type { Limits } from "./limits";
import { borrowingEdits, inTurns, lineDrops, namingEdits, phraseDrops } from "./proposals";
import { quoteFinder } from "./quoting";
import type { Fault, SearchLog } from "./search-log";

/** For each kind of error. The more terms are tried, the likelier one wins by chance. */
const CONVENTIONS_TRIED = 10;

export interface Proposal {
  edit: Edit;
  /** What rules it out before any request. */
  fault?: Fault;
}

/** Proposes edits of a wording. It never repeats one that was rejected, nor undoes one that was taken. */
export function openProposer(
  { draft, judge }: RubricContext,
  cases: readonly TuneCase[],
  limits: Required<Limits>,
  log: { taken: readonly { edit: Edit }[] } & Pick<SearchLog, "rejected">,
): (parent: Pick<Parent, "question" | "cases">, rewrites?: Edit[]) => Proposal[] {
  const { passWhen, variants } = draft.rubric;
  const quotedBy = quoteFinder(cases);
  const needed = groupsNeeded(cases);

  function faultOf(question: Question, edit: Edit, groups = needed): Fault | undefined {
    const quoted = quotedBy(edit);
    if (quoted) return { rule: "quote", reason: `It quotes the case ${quoted}.` };
    if (groups < needed)
      return {
        rule: "narrow",
        reason: `Only ${plural(groups, "file or group", "files or groups")} of cases ${groups === 1 ? "has" : "have"} this term. It takes ${needed} to count as a habit of the team.`,
      };
    return wordsFault(question, edit, limits);
  }

  return ({ question, cases: scored }, rewrites = []) => {
    const setting = { question, passWhen, isMatcher: capabilitiesOf(judge.settings).isMatcher };
    const conventions = findConventions(scored, setting, CONVENTIONS_TRIED);
    const barred = new Set([
      ...log.rejected.map(({ edit }) => editKey(edit)),
      ...log.taken.map(({ edit }) => editKey({ ...edit, from: edit.to, to: edit.from })),
    ]);
    const edits = inTurns([
      namingEdits(conventions.filter(({ mends }) => mends === "false-rejection")),
      rewrites,
      namingEdits(conventions.filter(({ mends }) => mends === "miss")),
      phraseDrops(question),
      lineDrops(question),
      borrowingEdits(question, variants.filter(isWording)),
    ]);
    return edits.flatMap((edit) => {
      const isRepeat = edit.side !== "statement" && edit.to !== null && question[edit.side].includes(edit.to);
      if (isRepeat || barred.has(editKey(edit)) || isSameQuestion(applyEdit(question, edit), question))
        return [];
      barred.add(editKey(edit));
      const named =
        edit.kind === "convention"
          ? conventions.find(({ line, side }) => line === edit.to && side === edit.side)
          : undefined;
      return { edit, fault: faultOf(question, edit, named?.groups) };
    });
  };
}
