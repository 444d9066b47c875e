// Nothing runs this. `npm run typecheck` fails if one of the mistakes below begins to compile.
import { get, send, stream } from "./client";

export async function refusedCalls(name: string, signal: AbortSignal): Promise<void> {
  // @ts-expect-error No such address.
  await get("/rubric/[name]", { name });
  // @ts-expect-error The holdout has no GET.
  await get("/rubrics/[name]/holdout", { name });
  // @ts-expect-error A release is changed with PUT.
  await send("POST", "/rubrics/[name]/release", { name }, { mode: "warn" });
  // @ts-expect-error The address has a name.
  await get("/rubrics/[name]", {});
  // @ts-expect-error The address has no name.
  await get("/overview", { name });
  // @ts-expect-error The query is missing.
  await get("/sets/[name]/case", { name });
  // @ts-expect-error The query has no such key.
  await get("/sets/[name]/search", { name, query: { word: "cart" } });
  // @ts-expect-error Weeks are a number.
  await get("/rubrics/[name]/scoreboard", { name, query: { weeks: "many" } });
  // @ts-expect-error No such label.
  await send("POST", "/sets/[name]/labels", { name }, { case: "c0", label: "maybe" });
  // @ts-expect-error That is the body of the POST.
  await send("PUT", "/sets/[name]/labels", { name }, { case: "c0", label: "pass" });
  // @ts-expect-error It streams.
  await send("POST", "/doctor", {}, undefined);
  // @ts-expect-error It does not stream.
  await stream("/logs", {}, [], { signal });
  // @ts-expect-error Its progress is text.
  await stream("/doctor", {}, undefined, { signal, onProgress: (count: number) => count });
  // @ts-expect-error The result is a list of ids.
  (await get("/sets/[name]/search", { name, query: { words: "cart" } })) satisfies number[];
}
