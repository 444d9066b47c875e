import { plural } from "../text/format";

// Apart from the scanner, so that what only reads or counts masks does not load it.

/** What stands where a secret stood. */
export const MASK = "[REDACTED]";

/** The warning for something that was masked, or none. `what` is such as "the note". */
export function maskingWarnings(what: string | false): string[] {
  return what ? [`Masked what looks like a secret in ${what}, as ${MASK}. If it is real, revoke it.`] : [];
}

export function maskedCountWarnings(count: number, noun = "case"): string[] {
  return maskingWarnings(count > 0 && plural(count, noun));
}
