import { holdsSecret, maskSecretsIn } from "@/lib/base/secrets/mask-secrets";
import { readLabelEvents } from "./label-events";
import { readCases } from "./read-set";

/** The ids of a set's cases that hold a secret, or whose labels do: those written by hand or by an older build. */
export function findStoredSecrets(repo: string, set: string): string[] {
  const events = readLabelEvents(repo, set);
  return [...readCases(repo, set).values()]
    .filter(
      (each) => maskSecretsIn(each) !== each || events.get(each.id)?.some(({ note }) => holdsSecret(note)),
    )
    .map(({ id }) => id);
}
