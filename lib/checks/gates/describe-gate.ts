import { plural } from "@/lib/base/text/format";
import type { Gate } from "@/lib/rubrics/gate-schema";

function joined(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(", ");
}

/** What a gate asks for, in one line. */
export function describeGate(gate: Gate): string {
  switch (gate.kind) {
    case "budget":
      return joined(
        gate.maxChangedLines !== undefined && `at most ${plural(gate.maxChangedLines, "changed line")}`,
        gate.maxNewFiles !== undefined && `at most ${plural(gate.maxNewFiles, "new file")}`,
        !!gate.ignore?.length &&
          `not counting ${gate.ignore.length > 1 ? plural(gate.ignore.length, "glob") : gate.ignore[0]}`,
      );
    case "paths":
      return `touches none of ${gate.forbid.join(" ")}`;
    case "command":
      return `${gate.run.join(" ")} passes${gate.files ? ` on ${gate.files}` : ""}`;
    case "golden":
      return `${gate.run.join(" ")} prints ${gate.file}`;
    case "coverage":
      return joined(
        gate.minChanged !== undefined && `${gate.minChanged}% of changed lines covered`,
        gate.minPackage !== undefined && `${gate.minPackage}% of the package covered`,
        `by ${gate.report}`,
      );
    case "mutation":
      return `${gate.minScore}% of the package's mutants caught, by ${gate.report}`;
    case "reverts-cleanly":
      return `a revert on ${gate.onto ?? "HEAD"} undoes it`;
  }
}
