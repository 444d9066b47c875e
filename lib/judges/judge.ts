import * as z from "zod";
import { probabilitySchema } from "@/lib/base/files/schema-parts";
import type { State } from "@/lib/subjects/state";
import type { JudgeSettings } from "./judge-settings";
import type { Question } from "./question";

/** The line of the fitted state that a side of the question matched best. Only `local` can tell. */
export const matchSchema = z.object({
  side: z.boolean(),
  criterion: z.string(),
  field: z.string(),
  line: z.int().min(1),
  strength: z.number(),
});
export type Match = z.infer<typeof matchSchema>;

export const scoreSchema = probabilitySchema;

export type Answer = { score: number; matches?: Match[] } | { error: string };

export interface Reply {
  /** The model that answered, as the judge names it. */
  model: string;
  /** One for each question, in order. */
  answers: Answer[];
  inputTokens?: number;
}

export interface JudgeRequest {
  state: State;
  questions: Question[];
}

export interface Download {
  file: string;
  received: number;
  total: number | null;
}

export interface PrepareOptions {
  signal?: AbortSignal;
  onDownload?: (download: Download) => void;
}

/** Where a judge keeps work between processes. It may forget anything, and never throws. */
export interface EncoderCache {
  has(key: string): boolean;
  read(key: string): Uint8Array | undefined;
  write(key: string, value: Uint8Array): void;
}

export interface Judge {
  readonly settings: JudgeSettings;
  /** The model that would answer, when that can be told without asking. */
  knownModel(): string | undefined;
  /** Gets ready to answer, or throws an error that says what is missing. */
  prepare(options?: PrepareOptions): Promise<void>;
  /** Exactly what `ask` sends, less the key. */
  describe(request: JudgeRequest): { url: string | null; body: unknown };
  /** One attempt. A failure of the whole request is a `JudgeError`. */
  ask(request: JudgeRequest, signal?: AbortSignal): Promise<Reply>;
  /** For a judge whose time follows the text and not the number of requests. */
  estimateSeconds?(states: readonly State[], cache?: EncoderCache): number;
  /** For a judge that works in this process: the same judge with a cache, and the requests to keep in flight. */
  withCache?(cache: EncoderCache, concurrency?: number): { judge: Judge; concurrency: number };
}
