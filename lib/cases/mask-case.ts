import { maskSecretsIn } from "@/lib/base/secrets/mask-secrets";
import { caseIdOf } from "@/lib/subjects/identity";
import type { Case } from "./case-schema";

/**
 * A case as it may be committed; the very same one if it holds no secret. It keeps its group, and so its split,
 * and any id that a person gave it.
 */
export function maskCase(given: Case): Case {
  const masked = maskSecretsIn(given);
  if (masked.state === given.state) return masked;
  return {
    ...masked,
    id: given.id === caseIdOf(given.state) ? caseIdOf(masked.state) : masked.id,
    origin: { ...masked.origin, unmaskedId: given.origin.unmaskedId ?? masked.id },
  };
}
