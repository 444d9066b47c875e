import { readdirSync } from "node:fs";
import { resolve } from "node:path";
import { onTestFinished, vi } from "vitest";

export const ROUTES = readdirSync("app/api", { recursive: true })
  .map((path) => path.replaceAll("\\", "/"))
  .flatMap((path) => /^(.*)\/route\.ts$/.exec(path)?.[1] ?? []);

export const loadRoute = (route) => import(resolve("app/api", route, "route.ts"));

/** The app on a project, in this process, so that what it keeps in memory lasts from call to call. */
export function appOn(project) {
  vi.stubEnv("RUBRIC_REPO", project.root);
  onTestFinished(() => vi.unstubAllEnvs());
  return async (method, route, { name = "ui", query = {}, body, headers } = {}) => {
    const request = new Request(`http://localhost/api?${new URLSearchParams(query)}`, {
      method,
      headers,
      body: typeof body === "object" && !(body instanceof ReadableStream) ? JSON.stringify(body) : body,
      duplex: "half",
    });
    const response = await (await loadRoute(route))[method](request, { params: Promise.resolve({ name }) });
    const text = await response.text();
    const isJson = response.headers.get("content-type")?.startsWith("application/json");
    return { status: response.status, text, body: isJson ? JSON.parse(text) : undefined };
  };
}
