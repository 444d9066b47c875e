import type { JudgeSettings } from "./judge-settings";

/** What the rest of the workbench may want to know of a judge. Nothing outside this folder asks for its kind. */
export interface Capabilities {
  /** It runs a model inside the workbench: nothing is sent, and asking costs only time. */
  isEmbedded: boolean;
  /** The same request always gets the same score. */
  isDeterministic: boolean;
  /** It matches the criteria's words to lines, so it cannot reason or read a negation. */
  isMatcher: boolean;
  /** Its model can also write text, such as the rewrite of a wording. */
  canWrite: boolean;
  /** Of one request, until the judge has answered once and its own is known. */
  usualLatencyMs: number;
  /** How long a check waits for it by default. */
  checkSeconds: number;
}

const REMOTE: Capabilities = {
  isEmbedded: false,
  isDeterministic: false,
  isMatcher: false,
  canWrite: false,
  usualLatencyMs: 210,
  checkSeconds: 10,
};

const BY_KIND: Record<JudgeSettings["kind"], Capabilities> = {
  "system-one": REMOTE,
  logprobs: { ...REMOTE, canWrite: true, usualLatencyMs: 1000 },
  local: {
    isEmbedded: true,
    isDeterministic: true,
    isMatcher: true,
    canWrite: false,
    usualLatencyMs: 100,
    checkSeconds: 120,
  },
};

/** Of a judge's settings, or of the judge that a version names, whose kind a later build may have added. */
export function capabilitiesOf({ kind }: { kind: string }): Capabilities {
  return Object.hasOwn(BY_KIND, kind) ? BY_KIND[kind as JudgeSettings["kind"]] : REMOTE;
}
