import * as z from "zod";
import { withWriteLock } from "@/db/write-lock";
import { appendJsonl, readJsonl } from "@/lib/files/jsonl";
import { rubricFile } from "@/lib/files/layout";
import { formatSchema } from "@/lib/files/schema-parts";
import { gitUser } from "@/lib/git/repository";
import { type Question, questionSchema } from "./question";

/** Readers pass over a kind that they do not know. */
export const eventSchema = z.looseObject({
  format: formatSchema,
  kind: z.string(),
  at: z.string(),
  by: z.string().optional(),
});

type NewEvent =
  | { kind: "wording"; variant: string; question: Question }
  | { kind: "holdout-opened"; through: "report" | "figures" | "publish" | "export" }
  | { kind: "released"; version: number; mode: string };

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

export interface HoldoutOpening {
  at: string;
  by: string | null;
  through: string | null;
}

/** Oldest first, which a merge of two branches does not keep. */
export function readHoldoutOpenings(repo: string, rubric: string): HoldoutOpening[] {
  return readEvents(repo, rubric)
    .filter(({ kind }) => kind === "holdout-opened")
    .map(({ at, by, through }) => ({
      at,
      by: by ?? null,
      through: typeof through === "string" ? through : null,
    }))
    .sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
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
  return readEvents(repo, rubric).flatMap((event) => wordingEventSchema.safeParse(event).data ?? []);
}
