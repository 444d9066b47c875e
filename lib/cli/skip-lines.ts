import { oneLine } from "@/lib/base/text/format";
import { groupSkips } from "@/lib/importers/describe-import";
import type { Skip } from "@/lib/importers/found-cases";

export function skipLines(skipped: readonly Skip[]): string[] {
  return groupSkips(skipped).map(({ reason, places }) =>
    oneLine(
      `  skipped ${places.length}, ${reason}: ${places.slice(0, 3).join(", ")}${places.length > 3 ? ", ..." : ""}`,
    ),
  );
}
