import { validate } from "@/lib/files/validate";
import { describeImport, groupSkips } from "@/lib/importers/describe-import";
import type { ImportProgress } from "@/lib/importers/findings";
import { importCases } from "@/lib/importers/import-cases";
import { type SourceInput, sourceSchema } from "@/lib/importers/sources";
import { readLooseFile } from "@/lib/subjects/read-loose-file";
import { type Outcome, showProgress, textTable } from "./output";

interface Destination {
  set: string;
  dryRun?: boolean;
}

type Flags<Kind extends SourceInput["kind"]> = Destination &
  Omit<Extract<SourceInput, { kind: Kind }>, "kind">;

async function runImport(repo: string, { set, dryRun }: Destination, source: SourceInput): Promise<Outcome> {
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

export function importSpecs(
  repo: string,
  flags: Omit<Flags<"specs">, "globs"> & { glob: string[] },
): Promise<Outcome> {
  return runImport(repo, flags, { ...flags, kind: "specs", globs: flags.glob });
}

export function importPrs(repo: string, names: string[], flags: Flags<"prs">): Promise<Outcome> {
  return runImport(repo, flags, { ...flags, kind: "prs", names });
}

export function importFile(repo: string, name: string, flags: Destination): Promise<Outcome> {
  return runImport(repo, flags, {
    kind: "file",
    name,
    content: new Uint8Array(readLooseFile(repo, name).content),
  });
}
