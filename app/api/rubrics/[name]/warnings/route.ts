import * as z from "zod";
import { olderBuildWarnings } from "@/lib/publishing/older-builds";
import { readPublishWarnings, readSetupWarnings } from "@/lib/publishing/setup-warnings";
import { approachOf } from "@/lib/rubrics/approach";
import { readDraft } from "@/lib/rubrics/drafts";
import { versionFormatOf } from "@/lib/rubrics/version-format";
import { route } from "@/lib/server/route";

const querySchema = z.object({
  /** Adds what matters only to someone who is about to publish. */
  before: z.literal("publish").optional(),
  variant: z.string().optional(),
});

export const GET = route({ query: querySchema }, async ({ repo, name, query: { before, variant } }) => {
  const { rubric } = readDraft(repo, name);
  if (!before) return readSetupWarnings(repo, rubric);
  const chosen = rubric.variants.find(({ id }) => id === variant);
  const format = versionFormatOf({ ...rubric, ...(chosen && approachOf(chosen)) });
  return [...(await readPublishWarnings(repo, rubric)), ...olderBuildWarnings(repo, format)];
});
