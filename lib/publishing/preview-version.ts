import { readLabelledCases } from "@/lib/cases/labelled-cases";
import { type Preview, type PreviewOptions, previewVersion } from "@/lib/checks/preview";
import { isScored, ownScoresOf } from "@/lib/rubrics/version-schema";
import { readVersion } from "@/lib/rubrics/versions";
import { recordSighting } from "@/lib/tuning/holdout-sightings";

/** A preview that shows a holdout score which the version's evidence does not hold is an opening. */
export async function showPreview(repo: string, rubric: string, options: PreviewOptions): Promise<Preview> {
  const preview = await previewVersion(repo, rubric, options);
  const version = readVersion(repo, rubric, preview.version);
  if (!isScored(version)) return preview;
  const published = ownScoresOf(version);
  const results = preview.commits.flatMap((commit) => commit.results);
  const shown = new Set(results.flatMap((result) => (result.score === null ? [] : result.case)));
  const seen = readLabelledCases(repo, version.evidence.sets).filter(
    ({ row, origin }) =>
      row.split === "holdout" && !published.has(row.id) && shown.has(origin.unmaskedId ?? row.id),
  );
  const warnings = recordSighting(repo, rubric, seen, {
    through: "preview",
    wordings: [`v${version.version}`],
  });
  return { ...preview, warnings: [...preview.warnings, ...warnings] };
}
