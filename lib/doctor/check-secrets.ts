import { toRubricError } from "@/lib/base/errors";
import { SETS_FOLDER } from "@/lib/base/files/layout";
import { plural } from "@/lib/base/text/format";
import { listSets } from "@/lib/cases/read-set";
import { findStoredSecrets } from "@/lib/cases/stored-secrets";
import type { Finding } from "./finding";

export function checkSecrets(repo: string): Finding[] {
  return listSets(repo).flatMap((about): Finding[] => {
    const base = { check: "secrets", about, status: "warn" } as const;
    try {
      const ids = findStoredSecrets(repo, about);
      if (ids.length === 0) return [];
      const detail = `What looks like a secret is stored in ${plural(ids.length, "case")}: ${ids.join(", ")}.`;
      const fix = `Revoke it if it is real. Delete the lines that hold it from ${SETS_FOLDER}/${about}/, and import again to get them masked.`;
      return [{ ...base, detail, fix }];
    } catch (error) {
      const fix = "Put that file right, so that the set can be searched for secrets.";
      return [{ ...base, detail: toRubricError(error).message, fix }];
    }
  });
}
