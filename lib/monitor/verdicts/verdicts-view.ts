import type { Label } from "@/lib/base/files/label-schema";
import { readLabelledCases } from "@/lib/cases/labelled-cases";
import { byEitherId } from "@/lib/cases/masked-cases";
import { readDraft } from "@/lib/rubrics/drafts";
import { readRelease } from "@/lib/rubrics/versions";
import { readWaivers, standingWaiver } from "@/lib/rubrics/waivers";
import { waiverRefusals } from "../disputes/waiver-refusals";
import { isHeldUp, type LoggedVerdict, type VerdictRow, verdictRowOf } from "./logged-verdict";
import { readLog } from "./read-log";
import { type Rejection, readRejections } from "./rejections";

const OTHERS_LISTED = 1000;

export type ListedVerdict = VerdictRow &
  Partial<Rejection> & {
    label: Label | null;
    /** The set that has its subject, if one does. */
    set?: string;
    pinned?: boolean;
    isDisputed?: boolean;
    /** It stopped a commit, and a waiver could let it through. */
    isWaivable?: boolean;
  };

export interface VerdictsView {
  rejections: ListedVerdict[];
  /** The latest passes, unchecked verdicts that stopped nobody, and looks at past commits, newest first. */
  others: ListedVerdict[];
  unreadable: number;
}

function waivableAmong(repo: string, rubric: string, verdicts: readonly LoggedVerdict[]): Set<string> {
  const stops = verdicts.filter(({ stopped }) => stopped);
  if (stops.length === 0 || readRelease(repo, rubric)?.waivers !== "allow") return new Set();
  const [refusalOf, waivers] = [waiverRefusals(repo, rubric), readWaivers(repo, rubric)];
  const open = stops.filter(
    (stop) => !refusalOf(stop) && !standingWaiver(waivers, stop.version, stop.subject),
  );
  return new Set(open.map(({ id }) => id));
}

export async function readVerdictsView(repo: string, rubric: string): Promise<VerdictsView> {
  const cases = byEitherId(readLabelledCases(repo, readDraft(repo, rubric).sets), ({ row }) => row.id);
  const labelled = <Row extends VerdictRow>(row: Row): Row & ListedVerdict => {
    const { row: known, opinions } = cases.get(row.case ?? "") ?? {};
    const isDisputed = opinions?.some(({ suggested, pinned }) => suggested && pinned);
    return { ...row, label: known?.personLabel ?? null, set: known?.set, pinned: known?.pinned, isDisputed };
  };
  const { verdicts, unreadable } = readLog(repo, rubric);
  const waivable = waivableAmong(repo, rubric, verdicts);
  return {
    rejections: (await readRejections(repo, rubric)).map((row) => ({
      ...labelled(row),
      isWaivable: waivable.has(row.id),
    })),
    others: verdicts
      .filter((each) => !isHeldUp(each))
      .slice(-OTHERS_LISTED)
      .reverse()
      .map(verdictRowOf)
      .map(labelled),
    unreadable,
  };
}
