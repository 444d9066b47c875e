import { integer, primaryKey, real, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { Match } from "@/lib/judges/judge";

/** Hashes of the judge's configuration, the question and the fitted state. */
const request = {
  judge: text().notNull(),
  question: text().notNull(),
  state: text().notNull(),
};

export const scores = sqliteTable(
  "scores",
  {
    ...request,
    repeat: integer().notNull(),
    score: real().notNull(),
    model: text().notNull(),
    matches: text({ mode: "json" }).$type<Match[]>(),
  },
  (table) => [primaryKey({ columns: [table.judge, table.question, table.state, table.repeat] })],
);

/** The latest error of a request that has no score. It is shown, and never stops a retry. */
export const failures = sqliteTable("failures", { ...request, message: text().notNull() }, (table) => [
  primaryKey({ columns: [table.judge, table.question, table.state] }),
]);

/** What each judge last did: the model that answered, and how long a request took. */
export const judges = sqliteTable("judges", {
  judge: text().primaryKey(),
  model: text().notNull(),
  latencyMs: real("latency_ms").notNull(),
});
