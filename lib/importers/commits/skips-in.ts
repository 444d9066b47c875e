import type { Touched } from "@/lib/checks/touched/touched";
import type { Skip } from "../found-cases";

/** The files that `check` would name as passed over or unchecked. */
export function skipsIn({ subjects, skipped }: Touched): Skip[] {
  const unchecked = subjects.flatMap(({ path, error }) =>
    path && error ? { path, reason: error.replace(`${path} is `, "").replace(/\.$/, "") } : [],
  );
  return [...skipped, ...unchecked].map(({ path, reason }) => ({ where: path, reason }));
}
