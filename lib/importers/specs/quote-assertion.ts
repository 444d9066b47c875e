import { maskSecrets } from "@/lib/base/secrets/mask-secrets";

const QUOTED_CHARS = 120;

/** For a note. Masked before it is cut, since half a secret is not recognised. */
export function quoteAssertion(text: string): string {
  return maskSecrets(text).replace(/\s+/g, " ").slice(0, QUOTED_CHARS);
}
