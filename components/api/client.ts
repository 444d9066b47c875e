import { type ErrorCode, RubricError } from "@/lib/base/errors";

type Failure = { error: { code: ErrorCode; message: string } };

async function request(path: string, init: RequestInit): Promise<Response> {
  const response = await fetch(`/api${path}`, init).catch((error: unknown) => {
    if (init.signal?.aborted) throw error;
    throw new RubricError("unfinished", 'The workbench is not running. Start it again with "rubric open".');
  });
  if (response.ok) return response;
  const failure = (await response.json().catch(() => undefined)) as Failure | undefined;
  throw new RubricError(
    failure?.error.code ?? "unfinished",
    failure?.error.message ?? `The server answered ${response.status}.`,
  );
}

const withBody = (method: string, body: unknown): RequestInit => ({
  method,
  headers: { "content-type": "application/json" },
  body: JSON.stringify(body),
});

export async function get<T>(path: string, signal?: AbortSignal): Promise<T> {
  return (await request(path, { signal })).json();
}

export async function send<T>(
  method: "POST" | "PUT" | "DELETE",
  path: string,
  body: unknown = {},
): Promise<T> {
  return (await request(path, withBody(method, body))).json();
}

/** Posts to a streaming route, passing its progress on until the result comes. */
export async function stream<Result, Progress>(
  path: string,
  body: unknown,
  { signal, onProgress }: { signal: AbortSignal; onProgress: (progress: Progress) => void },
): Promise<Result> {
  const response = await request(path, { ...withBody("POST", body), signal });
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk = await reader?.read(); chunk?.value !== undefined; chunk = await reader?.read()) {
    const lines = (rest + chunk.value).split("\n");
    rest = lines.pop() ?? "";
    for (const line of lines) {
      const message = JSON.parse(line) as { progress: Progress } | { result: Result } | Failure;
      if ("result" in message) return message.result;
      if ("error" in message) throw new RubricError(message.error.code, message.error.message);
      onProgress(message.progress);
    }
  }
  throw new RubricError("unfinished", "The workbench stopped before it had finished. Try again.");
}
