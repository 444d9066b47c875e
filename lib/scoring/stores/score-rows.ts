import { and, eq, inArray, sql } from "drizzle-orm";
import { openDatabase } from "@/db/connection";
import { failures, judges, scores } from "@/db/schema";
import type { Match } from "@/lib/judges/judge";

export interface RequestKey {
  judge: string;
  question: string;
  state: string;
}

export type ScoreEntry = RequestKey & {
  repeat: number;
  score: number;
  model: string;
  matches?: Match[] | null;
};

export function readMatches(repo: string, { judge, question, state }: RequestKey): Match[] | undefined {
  const found = openDatabase(repo)
    .select({ matches: scores.matches })
    .from(scores)
    .where(and(eq(scores.judge, judge), eq(scores.question, question), eq(scores.state, state)))
    .get();
  return found?.matches ?? undefined;
}

export function readFailures(
  repo: string,
  judge: string,
  questions: string[],
): (RequestKey & { message: string })[] {
  return openDatabase(repo)
    .select()
    .from(failures)
    .where(and(eq(failures.judge, judge), inArray(failures.question, questions)))
    .all();
}

export interface LastAnswer {
  model: string;
  /** As read, a moving average. */
  latencyMs: number;
}

export function readLastAnswer(repo: string, judge: string): LastAnswer | undefined {
  return openDatabase(repo).select().from(judges).where(eq(judges.judge, judge)).get();
}

export interface RowWriter {
  /** One reply, in one transaction. */
  saveReply(judge: string, model: string, latencyMs: number, entries: ScoreEntry[]): void;
  saveFailure(key: RequestKey, message: string): void;
}

/** Its statements are prepared once, since a run calls them for every score. */
export function openRowWriter(repo: string): RowWriter {
  const database = openDatabase(repo);
  const value = sql.placeholder;
  const key = { judge: value("judge"), question: value("question"), state: value("state") };
  const putScore = database
    .insert(scores)
    .values({
      ...key,
      repeat: value("repeat"),
      score: value("score"),
      model: value("model"),
      matches: value("matches"),
    })
    .onConflictDoNothing()
    .prepare();
  const dropScore = database
    .delete(scores)
    .where(
      and(
        eq(scores.judge, key.judge),
        eq(scores.question, key.question),
        eq(scores.state, key.state),
        eq(scores.repeat, value("repeat")),
      ),
    )
    .prepare();
  const dropFailure = database
    .delete(failures)
    .where(
      and(eq(failures.judge, key.judge), eq(failures.question, key.question), eq(failures.state, key.state)),
    )
    .prepare();
  const putJudge = database
    .insert(judges)
    .values({ judge: key.judge, model: value("model"), latencyMs: value("latencyMs") })
    .onConflictDoUpdate({
      target: judges.judge,
      set: {
        model: sql`excluded.model`,
        latencyMs: sql`0.8 * ${judges.latencyMs} + 0.2 * excluded.latency_ms`,
      },
    })
    .prepare();

  return {
    saveReply: database.$client.transaction<RowWriter["saveReply"]>((judge, model, latencyMs, entries) => {
      putJudge.run({ judge, model, latencyMs });
      for (const entry of entries) {
        const row = { ...entry, matches: entry.matches ?? null };
        if (putScore.run(row).changes === 0) {
          // Not an update, which would keep its place: readers look for changes at the table's end.
          dropScore.run(row);
          putScore.run(row);
        }
        dropFailure.run(row);
      }
    }).immediate,
    saveFailure(request, message) {
      database
        .insert(failures)
        .values({ ...request, message })
        .onConflictDoUpdate({ target: [failures.judge, failures.question, failures.state], set: { message } })
        .run();
    },
  };
}
