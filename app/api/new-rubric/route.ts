import { importFirstCases } from "@/lib/importers/first-cases";
import type { ImportProgress } from "@/lib/importers/found-cases";
import { countSubjects } from "@/lib/overview/subject-count/count-subjects";
import { type Report, route, streamingRoute } from "@/lib/server/route";
import { createRubric, newRubricSchema, usualGlobs } from "@/lib/templates/own/new-rubric";

export const GET = route({}, ({ repo }) => usualGlobs(repo));

/** The count comes first, so that a selector with a fault in it writes nothing. */
export const POST = streamingRoute(
  { body: newRubricSchema },
  async ({ repo, body, signal }, onProgress: Report<ImportProgress>) => {
    const { subject, select, when, testNames, include, exclude } = body;
    const count = await countSubjects(
      repo,
      { subject, select, when, testNames, include, exclude, commit: "HEAD" },
      { signal },
    );
    const created = createRubric(repo, body);
    // No signal: a rubric that was written gets its cases, even if the page has gone.
    const imported = count && (await importFirstCases(repo, created.rubric, subject, { onProgress }));
    return { ...created, cases: imported ? imported.added + imported.unchanged : 0 };
  },
);
