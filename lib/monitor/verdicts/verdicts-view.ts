import type { Label } from "@/lib/base/files/label-schema";
import { readLabelledCases } from "@/lib/cases/labelled-cases";
import { byEitherId } from "@/lib/cases/masked-cases";
import { readDraft } from "@/lib/rubrics/drafts";
import { isHeldUp, type VerdictRow, verdictRowOf } from "./logged-verdict";
import { readLog } from "./read-log";
import { type Rejection, readRejections } from "./rejections";

const OTHERS_LISTED = 1000;

export type ListedVerdict = VerdictRow & Partial<Rejection> & { label: Label | null };

export interface VerdictsView {
  rejections: ListedVerdict[];
  /** The latest passes, unchecked verdicts that stopped nobody, and looks at past commits, newest first. */
  others: ListedVerdict[];
  unreadable: number;
}

export async function readVerdictsView(repo: string, rubric: string): Promise<VerdictsView> {
  const cases = byEitherId(readLabelledCases(repo, readDraft(repo, rubric).sets), ({ row }) => row.id);
  const labelled = (row: VerdictRow) => ({
    ...row,
    label: cases.get(row.case ?? "")?.row.personLabel ?? null,
  });
  const { verdicts, unreadable } = readLog(repo, rubric);
  return {
    rejections: (await readRejections(repo, rubric)).map(labelled),
    others: verdicts
      .filter((each) => !isHeldUp(each))
      .slice(-OTHERS_LISTED)
      .reverse()
      .map(verdictRowOf)
      .map(labelled),
    unreadable,
  };
}
