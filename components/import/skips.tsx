import type { ReactNode } from "react";
import { groupSkips } from "@/lib/importers/describe-import";
import type { Skip } from "@/lib/importers/found-cases";

const PLACES_SHOWN = 200;

export function Skips({ of }: { of: readonly Skip[] }): ReactNode {
  return groupSkips(of).map(({ reason, places }) => (
    <details key={reason}>
      <summary>
        Skipped {places.length}: {reason}
      </summary>
      <p className="pl-4 font-mono text-xs whitespace-pre-line text-muted">
        {places.slice(0, PLACES_SHOWN).join("\n")}
        {places.length > PLACES_SHOWN && "\n…"}
      </p>
    </details>
  ));
}
