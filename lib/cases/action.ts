import { randomBytes } from "node:crypto";
import { processWide } from "@/lib/base/process-wide";
import type { LabelEvent } from "./case-schema";

const ACTION_KINDS = ["label", "note", "rule", "import", "remove", "dispute", "undo"] as const;
export type ActionKind = (typeof ACTION_KINDS)[number];

/**
 * Names one thing that a person did. The name holds the time, because an event's own is moved past its case's
 * earlier events, and so cannot put actions on different cases in order.
 */
export function newAction(kind: ActionKind): string {
  const clock = processWide("action-clock", () => ({ last: 0 }));
  clock.last = Math.max(Date.now(), clock.last + 1);
  return `${kind}-${clock.last}-${randomBytes(3).toString("hex")}`;
}

export function kindOfAction(action: string): ActionKind {
  return ACTION_KINDS.find((kind) => action.startsWith(`${kind}-`)) ?? "label";
}

export function timeOfAction({ action = "", at }: LabelEvent): number {
  return Number(/^[a-z]+-(\d{13})-/.exec(action)?.[1] ?? Date.parse(at));
}
