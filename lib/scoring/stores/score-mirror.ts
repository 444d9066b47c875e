import { and, eq, sql } from "drizzle-orm";
import { LRUCache } from "lru-cache";
import { type Database, openDatabase } from "@/db/connection";
import { scores } from "@/db/schema";
import { processWide } from "@/lib/base/process-wide";

const QUESTIONS_KEPT = 64;

/** One question's scores under one judge: by the model that answered, then by state. */
export type QuestionScores = Map<string, Map<string, (number | undefined)[]>>;

interface Mirror {
  lastRow: number;
  questions: LRUCache<string, QuestionScores>;
}

type Row = [state: string, repeat: number, score: number, model: string];
const ROW = { state: scores.state, repeat: scores.repeat, score: scores.score, model: scores.model };

function enter(byModel: QuestionScores, [state, repeat, score, model]: Row): void {
  const states = byModel.get(model) ?? new Map<string, (number | undefined)[]>();
  if (states.size === 0) byModel.set(model, states);
  if (byModel.size > 1) {
    for (const other of byModel.values()) other.get(state)?.fill(undefined, repeat, repeat + 1);
  }
  const repeats = states.get(state);
  if (repeats) repeats[repeat] = score;
  else states.set(state, repeat === 0 ? [score] : Object.assign([], { [repeat]: score }));
}

/** Every write gives its row the highest rowid, so what is new is at the end, whichever process wrote it. */
function catchUp(database: Database, mirror: Mirror): void {
  const from = mirror.lastRow;
  mirror.lastRow = database.select({ last: sql<number | null>`max(rowid)` }).from(scores).get()?.last ?? 0;
  if (mirror.questions.size === 0) return;
  const rows = database
    .select({ ...ROW, key: sql`${scores.judge} || ${scores.question}` })
    .from(scores)
    .where(sql`rowid >= ${from}`)
    .values() as unknown as [...Row, key: string][];
  for (const [state, repeat, score, model, key] of rows) {
    const byModel = mirror.questions.peek(key);
    if (byModel) enter(byModel, [state, repeat, score, model]);
  }
}

/** The cached scores of some questions. Screens ask twice a second during a run, so only new rows are read. */
export function readScores(
  repo: string,
  judge: string,
  questions: readonly string[],
): Map<string, QuestionScores> {
  const database = openDatabase(repo);
  const mirrors = processWide("score-mirrors", () => new WeakMap<Database, Mirror>());
  const mirror = mirrors.get(database) ?? { lastRow: 0, questions: new LRUCache({ max: QUESTIONS_KEPT }) };
  mirrors.set(database, mirror);
  catchUp(database, mirror);

  function load(question: string): QuestionScores {
    const byModel: QuestionScores = new Map();
    const rows = database
      .select(ROW)
      .from(scores)
      .where(and(eq(scores.judge, judge), eq(scores.question, question)))
      .values();
    for (const row of rows as unknown as Row[]) enter(byModel, row);
    mirror.questions.set(judge + question, byModel);
    return byModel;
  }
  return new Map(
    questions.map((question) => [question, mirror.questions.get(judge + question) ?? load(question)]),
  );
}
