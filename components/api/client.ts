import { type ErrorCode, RubricError } from "@/lib/base/errors";
import type {
  Address,
  AddressFor,
  BodyOf,
  Params,
  ProgressOf,
  ResultOf,
  StreamingAddress,
  Verb,
} from "./route-types";

type Failure = { error: { code: ErrorCode; message: string } };

function urlOf(address: Address, { name = "", query }: { name?: string; query?: unknown }): string {
  const given = Object.entries(query ?? {}).filter(([, value]) => value !== undefined && value !== null);
  const path = `/api${address.replace("[name]", encodeURIComponent(name))}`;
  return given.length > 0 ? `${path}?${new URLSearchParams(given)}` : path;
}

/** What a GET is fetched from, which a link can also lead to. */
export function apiUrl<A extends AddressFor<"GET">>(address: A, params: Params<"GET", A>): string {
  return urlOf(address, params);
}

async function request(url: string, init: RequestInit): Promise<Response> {
  const response = await fetch(url, init).catch((error: unknown) => {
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

const withBody = (method: Verb, body: unknown = {}): RequestInit => ({
  method,
  headers: { "content-type": "application/json" },
  body: JSON.stringify(body),
});

export async function get<A extends AddressFor<"GET">>(
  address: A,
  params: Params<"GET", A>,
  signal?: AbortSignal,
): Promise<ResultOf<"GET", A>> {
  return (await request(urlOf(address, params), { signal })).json();
}

export async function send<V extends Exclude<Verb, "GET">, A extends AddressFor<V>>(
  verb: V,
  address: A,
  params: Params<V, A>,
  body: BodyOf<V, A>,
): Promise<ResultOf<V, A>> {
  return (await request(urlOf(address, params), withBody(verb, body))).json();
}

type Line<A extends Address> = { progress: ProgressOf<A> } | { result: ResultOf<"POST", A> } | Failure;

/** Posts to a streaming route, passing its progress on until the result comes. */
export async function stream<A extends StreamingAddress>(
  address: A,
  params: Params<"POST", A>,
  body: BodyOf<"POST", A>,
  { signal, onProgress }: { signal: AbortSignal; onProgress?: (progress: ProgressOf<A>) => void },
): Promise<ResultOf<"POST", A>> {
  const response = await request(urlOf(address, params), { ...withBody("POST", body), signal });
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk = await reader?.read(); chunk?.value !== undefined; chunk = await reader?.read()) {
    const lines = (rest + chunk.value).split("\n");
    rest = lines.pop() ?? "";
    for (const line of lines) {
      const message = JSON.parse(line) as Line<A>;
      if ("result" in message) return message.result;
      if ("error" in message) throw new RubricError(message.error.code, message.error.message);
      onProgress?.(message.progress);
    }
  }
  throw new RubricError("unfinished", "The workbench stopped before it had finished. Try again.");
}
