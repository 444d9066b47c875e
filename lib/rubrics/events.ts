import * as z from "zod";
import { appendJsonl, readJsonl } from "@/lib/base/files/jsonl";
import { rubricFile } from "@/lib/base/files/layout";
import { formatSchema } from "@/lib/base/files/schema-parts";
import { withWriteLock } from "@/lib/base/files/write-lock";
import { gitUser } from "@/lib/base/git/repository";
import { questionSchema } from "@/lib/judges/question";

/** Readers pass over a kind that they do not know. */
export const eventSchema = z.looseObject({
  format: formatSchema,
  kind: z.string(),
  at: z.string(),
  by: z.string().optional(),
});

/** What reads a kind also defines its fields. */
type NewEvent = { kind: string; [field: string]: unknown };

function readEvents(repo: string, rubric: string): z.infer<typeof eventSchema>[] {
  const lines = [...readJsonl(rubricFile(repo, rubric, "events.jsonl"), eventSchema)];
  return [...new Map(lines.map(({ text, value }) => [text, value])).values()];
}

export function recordEvents(repo: string, rubric: string, events: NewEvent[]): void {
  if (events.length === 0) return;
  const stamp = { at: new Date().toISOString(), by: gitUser(repo) };
  withWriteLock(repo, () => {
    // Refuses a broken or newer file before adding to it.
    readEvents(repo, rubric);
    appendJsonl(
      rubricFile(repo, rubric, "events.jsonl"),
      events.map((event) => ({ ...event, ...stamp })),
    );
  });
}

/** The events that fit a schema, oldest first, which a merge of two branches does not keep. */
export function readEventsOfKind<Schema extends z.ZodType<{ at: string }>>(
  repo: string,
  rubric: string,
  schema: Schema,
): z.output<Schema>[] {
  return readEvents(repo, rubric)
    .flatMap((event) => schema.safeParse(event).data ?? [])
    .sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
}

export interface HoldoutOpening {
  at: string;
  by: string | null;
  through: string | null;
  /** Those whose holdout scores were shown, where the record names them. */
  wordings?: string[];
}

const openingSchema = eventSchema.extend({
  kind: z.literal("holdout-opened"),
  through: z.string().optional(),
  wordings: z.array(z.string()).optional(),
});

export function readHoldoutOpenings(repo: string, rubric: string): HoldoutOpening[] {
  return readEventsOfKind(repo, rubric, openingSchema).map(({ at, by, through, wordings }) => ({
    at,
    by: by ?? null,
    through: through ?? null,
    wordings,
  }));
}

export function countHoldoutOpenings(repo: string, rubric: string): number {
  return readHoldoutOpenings(repo, rubric).length;
}

const wordingEventSchema = eventSchema.extend({
  kind: z.literal("wording"),
  variant: z.string(),
  question: questionSchema,
});

export function readWordingEvents(repo: string, rubric: string): z.infer<typeof wordingEventSchema>[] {
  return readEventsOfKind(repo, rubric, wordingEventSchema);
}
