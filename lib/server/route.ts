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

export interface Call {
  repo: string;
  /** The rubric or set that the address names. */
  name: string;
  query(key: string): string | undefined;
  body<Schema extends z.ZodType>(schema: Schema): Promise<z.output<Schema>>;
  signal: AbortSignal;
}

type Handler = (request: Request, context: { params: Promise<object> }) => Promise<Response>;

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

async function callOf(request: Request, params: Promise<object>): Promise<Call> {
  const { searchParams } = new URL(request.url);
  return {
    repo: process.env.RUBRIC_REPO ?? process.cwd(),
    name: ((await params) as { name?: string } | undefined)?.name ?? "",
    query: (key) => searchParams.get(key) ?? undefined,
    body: async (schema) => validate(schema, await readBody(request), "The request"),
    signal: request.signal,
  };
}

function errorBody(thrown: unknown): { error: { code: ErrorCode; message: string } } {
  const { code, message } = toRubricError(thrown);
  return { error: { code, message } };
}

/** A route that answers with what `handle` returns, as JSON, or with its error. */
export function route(handle: (call: Call) => unknown): Handler {
  return async (request, { params }) => {
    try {
      const call = await callOf(request, params);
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
export function streamingRoute(
  handle: (call: Call, report: (progress: unknown) => void) => Promise<unknown>,
): Handler {
  return async (request, { params }) => {
    const hungUp = new AbortController();
    const call = { ...(await callOf(request, params)), signal: hungUp.signal };
    const stream = new ReadableStream<Uint8Array>({
      start(controller) {
        const send = (line: object) =>
          hungUp.signal.aborted || controller.enqueue(Buffer.from(`${JSON.stringify(line)}\n`));
        let reportedAt = 0;
        const report = (progress: unknown) => {
          if (Date.now() - reportedAt < PROGRESS_EVERY_MS) return;
          reportedAt = Date.now();
          send({ progress });
        };
        void handle(call, report)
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
