import type { State } from "./state";

/** The subject with its whole file beside it. Calibration and `check` both build their request here. */
export function withWholeFile(state: State, content: Buffer): State {
  const file = content
    .toString()
    .replace(/^\uFEFF/, "")
    .replaceAll("\r\n", "\n");
  return { ...state, file };
}
