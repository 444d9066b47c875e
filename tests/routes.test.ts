import { readFileSync, rmSync } from "node:fs";
import { expect, onTestFinished, vi } from "vitest";
import { AREAS_READ } from "@/components/api/areas-read";
import { apiUrl } from "@/components/api/client";
import { openRubricContext } from "@/lib/scoring/rubric-context";
import { saveLastSearch } from "@/lib/tuning/improve/last-search";
import { test } from "./support/fixtures";
import { frozenProject } from "./support/frozen-workspace";
import { appOn, ROUTES } from "./support/routes";

const CASE = { id: "5200864c8706", case: "5200864c8706", variant: "first" };

test("the client's table names every route, under its own address", () => {
  const table = readFileSync("components/api/routes.ts", "utf8");
  const rows = [...table.matchAll(/"(.+)": typeof import\(\s*"(.+)"/g)].map(([, ...row]) => row);
  expect(rows.sort()).toEqual(ROUTES.map((route) => [`/${route}`, `@/app/api/${route}/route`]).sort());
});

test("a name and a query are escaped, and absent keys are left out", () => {
  const query = { variant: "a&b", baseline: null, againstJudge: undefined, badRate: 0 };
  expect(apiUrl("/rubrics/[name]/figures", { name: "$&/?", query })).toBe(
    "/api/rubrics/%24%26%2F%3F/figures?variant=a%26b&badRate=0",
  );
});

test("a query string is checked, and keys that the route does not take are ignored", async () => {
  const app = appOn((await frozenProject()).project);
  const similar = (query) => app("GET", "rubrics/[name]/similar", { query: { ...CASE, ...query } });
  expect(await similar({ threshold: "high" })).toMatchObject({
    status: 400,
    body: { error: { message: "The address: threshold must be a number." } },
  });
  expect(await similar({ threshold: "0.5", passWhen: "true", other: "1" })).toEqual(await similar({}));
  expect((await similar({})).status).toBe(200);
});

test("a streaming route reports a bad body in its stream", async ({ project }) => {
  const { status, text } = await appOn(project)("POST", "rubrics/[name]/preview", { body: { commits: 0 } });
  expect([status, JSON.parse(text).error.message]).toEqual([200, "The request: commits must be at least 1."]);
});

const remove =
  (...names) =>
  (project) => {
    for (const name of names) rmSync(project.path(name), { recursive: true });
  };
const CHANGES = [
  ["drafts", remove("rubrics/ui/rubric.yaml")],
  ["releases", remove("rubrics/ui/release.yaml")],
  ["releases", remove("rubrics/ui/versions/v1.json", "rubrics/ui/versions/v2.json")],
  ["events", remove("rubrics/ui/events.jsonl")],
  ["audits", remove("rubrics/ui/audits/e4845d91.jsonl")],
  ["sets", remove("labeled-sets/ui/labels.jsonl")],
  ["sets", remove("labeled-sets/ui/cases.jsonl")],
  ["scores", remove("labeled-sets/ui/scores.jsonl", ".rubric/workbench.db", ".rubric/workbench.db-wal")],
  ["log", remove(".rubric/checks.jsonl")],
  [
    "searches",
    async (project) =>
      saveLastSearch(await openRubricContext(project.root, "ui"), { variant: "first", accepted: [] }),
  ],
  ["judges", remove("rubrics/judges.yaml")],
  ["install", (project) => project.rubric("install", "git")],
];

test.for(CHANGES)(
  "a change to %s moves that stamp alone, and no answer that omits it",
  async ([area, change]) => {
    // Some answers tell the time.
    vi.setSystemTime(new Date());
    onTestFinished(() => vi.useRealTimers());
    const { project } = await frozenProject();
    const app = appOn(project);
    const changes = async () => (await app("GET", "changes")).body;
    async function answersThatOmitIt() {
      const answers = {};
      for (const [address, areas] of Object.entries(AREAS_READ)) {
        if (areas.includes(area) || address === "/changes") continue;
        const query = address === "/verdict" ? { id: "977ecade96" } : CASE;
        answers[address] = (await app("GET", address.slice(1), { query })).text;
      }
      return answers;
    }
    // Opens the score cache.
    await app("GET", "rubrics/[name]");
    const answers = await answersThatOmitIt();
    const before = await changes();

    await change(project);
    const after = await changes();
    expect(Object.keys(after.areas).filter((each) => after.areas[each] !== before.areas[each])).toEqual([
      area,
    ]);
    expect(after.stamp).not.toBe(before.stamp);
    expect(await answersThatOmitIt()).toEqual(answers);
  },
);

test("an approval, which is kept outside the repository, moves the judges' stamp", async ({ project }) => {
  const app = appOn(project);
  vi.stubEnv("RUBRIC_CACHE_DIR", project.path("cache"));
  project.writeJudge({ kind: "system-one", url: "http://127.0.0.1:9", model: "any", apiKeyEnv: "JUDGE_KEY" });
  const stamp = async () => (await app("GET", "changes")).body.areas.judges;
  const before = await stamp();
  await app("POST", "judges", { body: { origin: "http://127.0.0.1:9", variable: "JUDGE_KEY" } });
  expect(await stamp()).not.toBe(before);
});
