import type * as z from "zod";
import { type ErrorCode, RubricError, toRubricError } from "@/lib/base/errors";
import { SIZE_LIMITS, tooLarge } from "@/lib/base/files/limits";
import { validate } from "@/lib/base/files/validate";
import { withoutFetching } from "@/lib/base/git/run-git";

const STATUSES: Record<ErrorCode, number> = {
  input: 400,
  "not-found": 404,
  conflict: 409,
  refused: 422,
  unfinished: 503,
};

/** What a route takes. A part with no schema is not read. */
interface Input<Query, Body, SentBody> {
  query?: z.ZodObject & z.ZodType<Query>;
  body?: z.ZodType<Body, SentBody>;
}

interface Call<Query, Body> {
  repo: string;
  /** The rubric, set or judge that the address names. */
  name: string;
  query: Query;
  body: Body;
  signal: AbortSignal;
}

export interface Handler<Types> {
  (request: Request, context: { params: Promise<object> }): Promise<Response>;
  /** Never set. The browser's client takes its types from it. */
  types?: Types;
}

/** A handler that returns nothing answers `null`. */
type Answer<Result> = undefined extends Result ? Exclude<Result, void> | null : Result;

export type Report<Progress> = (progress: Progress) => void;

async function readBody({ headers, body }: Request): Promise<unknown> {
  function refuseAbove(size: number): void {
    if (size > SIZE_LIMITS.request) throw tooLarge("The request", SIZE_LIMITS.request, "Send it in parts.");
  }
  refuseAbove(Number(headers.get("content-length")));
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of (body ?? []) as AsyncIterable<Uint8Array>) {
    size += chunk.length;
    refuseAbove(size);
    chunks.push(chunk);
  }
  try {
    return JSON.parse(Buffer.concat(chunks).toString());
  } catch {
    throw new RubricError("input", "The request's body is not JSON.");
  }
}

function readQuery({ url }: Request, schema: z.ZodObject): unknown {
  const { searchParams } = new URL(url);
  const given = Object.keys(schema.shape).map((key) => [key, searchParams.get(key) ?? undefined]);
  return validate(schema, Object.fromEntries(given), "The address");
}

async function callOf<Query, Body, SentBody>(
  { query, body }: Input<Query, Body, SentBody>,
  request: Request,
  params: Promise<object>,
): Promise<Call<Query, Body>> {
  return {
    repo: process.env.RUBRIC_REPO ?? process.cwd(),
    name: ((await params) as { name?: string } | undefined)?.name ?? "",
    query: (query && readQuery(request, query)) as Query,
    body: (body && validate(body, await readBody(request), "The request")) as Body,
    signal: request.signal,
  };
}

function errorBody(thrown: unknown): { error: { code: ErrorCode; message: string } } {
  const { code, message } = toRubricError(thrown);
  return { error: { code, message } };
}

/** A route that answers with what `handle` returns, as JSON, or with its error. */
export function route<Result, Query = undefined, Body = undefined, SentBody = void>(
  input: Input<Query, Body, SentBody>,
  handle: (call: Call<Query, Body>) => Result,
): Handler<{ query: Query; body: SentBody; result: Answer<Awaited<Result>> }> {
  return async (request, { params }) => {
    try {
      const call = await callOf(input, request, params);
      const result = await (request.method === "GET" ? withoutFetching(() => handle(call)) : handle(call));
      return result instanceof Response
        ? result
        : Response.json(result ?? null, { headers: { "cache-control": "no-store" } });
    } catch (thrown) {
      const body = errorBody(thrown);
      return Response.json(body, { status: STATUSES[body.error.code] });
    }
  };
}

const PROGRESS_EVERY_MS = 100;

/** For long work: JSON lines of `{progress}`, then one of `{result}` or `{error}`. Hanging up cancels it. */
export function streamingRoute<Result, Progress, Query = undefined, Body = undefined, SentBody = void>(
  input: Input<Query, Body, SentBody>,
  handle: (call: Call<Query, Body>, report: Report<Progress>) => Promise<Result>,
): Handler<{ query: Query; body: SentBody; result: Result; progress: Progress }> {
  return async (request, { params }) => {
    const hungUp = new AbortController();
    const stream = new ReadableStream<Uint8Array>({
      start(controller) {
        const send = (line: object) =>
          hungUp.signal.aborted || controller.enqueue(Buffer.from(`${JSON.stringify(line)}\n`));
        let reportedAt = 0;
        const report = (progress: Progress) => {
          if (Date.now() - reportedAt < PROGRESS_EVERY_MS) return;
          reportedAt = Date.now();
          send({ progress });
        };
        void callOf(input, request, params)
          .then((call) => handle({ ...call, signal: hungUp.signal }, report))
          .then((result) => ({ result }), errorBody)
          .then((last) => {
            send(last);
            if (!hungUp.signal.aborted) controller.close();
          });
      },
      cancel: () => hungUp.abort(),
    });
    return new Response(stream, {
      headers: { "content-type": "application/x-ndjson", "cache-control": "no-store" },
    });
  };
}
