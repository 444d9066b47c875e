import { validate } from "@/lib/files/validate";
import { describeImport, groupSkips } from "@/lib/importers/describe-import";
import type { ImportProgress } from "@/lib/importers/findings";
import { importCases } from "@/lib/importers/import-cases";
import { type SourceInput, type SourceOf, sourceSchema } from "@/lib/importers/sources";

import { type Outcome, showProgress, textTable } from "./output";

interface Destination {
  set: string;
  dryRun?: boolean;
}

export type ImportFlags<Kind extends SourceInput["kind"]> = Destination & Omit<SourceOf<Kind>, "kind">;

export async function runImport(
  repo: string,
  { set, dryRun }: Destination,
  source: SourceInput,
): Promise<Outcome> {
  const onProgress = ({ done, total, unit }: ImportProgress) =>
    showProgress(done, total, `${done}${total ? ` of ${total}` : ""} ${unit} read`);
  const result = await importCases(repo, set, validate(sourceSchema, source, "import"), {
    dryRun,
    onProgress,
  });
  const { skipped, sample, warnings } = result;
  return {
    json: result,
    warnings,
    text: [
      ...(sample?.length
        ? [textTable(sample.slice(0, 10).map(({ id, place, headline }) => [id, place, headline]))]
        : []),
      describeImport(result),
      ...groupSkips(skipped).map(
        ({ reason, places }) =>
          `  skipped ${places.length}, ${reason}: ${places.slice(0, 3).join(", ")}${places.length > 3 ? ", ..." : ""}`,
      ),
    ].join("\n"),
  };
}
