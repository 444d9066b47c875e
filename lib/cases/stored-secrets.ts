import { holdsSecret, maskSecretsIn } from "@/lib/base/secrets/mask-secrets";
import { readHistories } from "./label-events";
import { readStoredCases } from "./read-set";

/** The ids of a set's cases that hold a secret, or whose labels do: those written by hand or by an older build. */
export function findStoredSecrets(repo: string, set: string): string[] {
  const histories = readHistories(repo, set);
  return [...readStoredCases(repo, set).values()]
    .filter(
      (each) =>
        maskSecretsIn(each) !== each || histories.get(each.id)?.written.some(({ note }) => holdsSecret(note)),
    )
    .map(({ id }) => id);
}
