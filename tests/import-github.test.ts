import { chmodSync, readdirSync, statSync } from "node:fs";
import { validate } from "@octokit/graphql-schema";
import { afterEach, expect, onTestFinished, vi } from "vitest";
import { findConnection } from "@/lib/importers/github/connection";
import { LIST_NAMES, MERGED_PRS_QUERY, ONE_PR_QUERY, restOfListQuery } from "@/lib/importers/github/queries";
import { test } from "./support/fixtures";
import { githubServer, person, pullRequest, review } from "./support/github-server";
import { addFile, casesIn, importPrs, labelsIn, lastLabels } from "./support/pr-history";

const TOKEN = "made-up-token-123";
const GITHUB = { github: true, githubRepo: "team/shop" };

afterEach(() => vi.unstubAllEnvs());

async function serve(prs) {
  const github = await githubServer(prs);
  onTestFinished(() => github.close());
  vi.stubEnv("GITHUB_API_URL", `${github.url}/api/v3`);
  vi.stubEnv("GITHUB_TOKEN", TOKEN);
  return github;
}

/** One squashed PR for each entry, numbered from 1. */
function serveSquashes(project, entries) {
  const prs = entries.map((fields, at) =>
    pullRequest(at + 1, addFile(project, `Change (#${at + 1})`), fields),
  );
  return serve(prs.reverse());
}

test("every query fits GitHub's published schema", () => {
  for (const query of [MERGED_PRS_QUERY, ONE_PR_QUERY, ...LIST_NAMES.map(restOfListQuery)])
    expect(validate(query)).toEqual([]);
  expect(validate(ONE_PR_QUERY.replace("mergedAt", "mergedOn"))).toHaveLength(1);
});

test("reviews become labels with evidence, and the mapping can change", async ({ project }) => {
  const inline = { comments: { totalCount: 2 } };
  const github = await serveSquashes(project, [
    { reviews: [review("APPROVED", "a"), review("APPROVED", "b"), review("CHANGES_REQUESTED", "c")] },
    { reviews: [review("APPROVED", "a", inline)] },
    { reviews: [review("APPROVED", "a", { author: null })], labels: [{ name: "Payments" }] },
    {
      reviews: [
        review("COMMENTED", "opener", inline),
        review("PENDING", "a", { submittedAt: null }),
        review("CHANGES_REQUESTED", "late", { submittedAt: "2026-02-01T00:00:00Z" }),
        review("COMMENTED", "lint", { ...inline, author: { __typename: "Bot", login: "lint" } }),
      ],
    },
    {
      reviews: [review("DISMISSED", "a")],
      timelineItems: [{ previousReviewState: "CHANGES_REQUESTED", review: { id: "DISMISSED-a" } }],
    },
    { comments: [{ author: person("a"), createdAt: "2026-01-01T00:00:00Z" }] },
  ]);
  addFile(project, "Fix an issue (#99)");
  await importPrs(project, {}, { dryRun: true });
  expect(github.requests).toEqual([]);

  expect(await importPrs(project, GITHUB)).toMatchObject({
    added: 7,
    warnings: [expect.stringContaining("#99")],
  });
  expect(lastLabels(project)).toEqual({ 1: "fail", 2: "fail", 3: "pass?", 4: "pass", 5: "fail" });
  expect(labelsIn(project).at(-1)).toMatchObject({
    source: "review",
    note: "Changes requested by c at abcdef012 (PR #1).",
  });
  expect(casesIn(project).at(-1).origin.url).toBe("https://github.example/team/shop/pull/1");
  expect(github.requests[0]).toMatchObject({
    url: "/api/graphql",
    headers: { authorization: `token ${TOKEN}` },
  });
  expect(await importPrs(project, GITHUB)).toMatchObject({ added: 0, labelled: 0 });
  expect(await importPrs(project)).toMatchObject({ added: 0, labelled: 0 });

  const flags = "--github --github-repo team/shop --verdict unreviewed=none --pr-label payments=fail".split(
    " ",
  );
  expect(await project.json("import", "prs", "--set", "s", ...flags)).toMatchObject({ added: 0 });
  expect(labelsIn(project).slice(5)).toMatchObject([
    { label: null },
    { label: "fail", note: 'PR #3 has the label "Payments".' },
    { label: null, suggested: true },
  ]);
});

test("a rebased PR is one case with all of its commits", async ({ project }) => {
  addFile(project, "Direct");
  addFile(project, "First", { path: "a" });
  const last = addFile(project, "Second", { path: "b" });
  const commit = { authoredDate: project.git("log", "-1", "--format=%aI") };
  await serve([pullRequest(5, last, { commits: { totalCount: 2, nodes: [{ commit }] } })]);
  await importPrs(project, GITHUB);
  expect(casesIn(project)).toMatchObject([{ state: { title: "Title on GitHub 5", files: "a\nb" } }]);
  expect(await importPrs(project, { ...GITHUB, names: ["#5"] })).toMatchObject({ added: 0, unchanged: 1 });
});

test("rate limits are waited out, heavy pages shrink, and partial data is never used", async ({
  project,
}) => {
  const github = await serveSquashes(project, [{ reviews: [review("CHANGES_REQUESTED", "a")] }]);
  const unreviewed = { nodes: [], pageInfo: { hasNextPage: false } };
  const replies = [
    { status: 403, headers: { "retry-after": "0" }, body: { message: "secondary rate limit" } },
    {
      headers: { "x-ratelimit-remaining": "0", "x-ratelimit-reset": "1" },
      body: { errors: [{ type: "RATE_LIMITED", message: "Spent." }] },
    },
    { status: 502, body: "<h1>Bad gateway</h1>" },
    { body: { data: { repository: { pullRequests: unreviewed } }, errors: [{ message: "Timed out." }] } },
  ];
  github.intercept = () => replies.shift();
  await importPrs(project, GITHUB);
  expect(lastLabels(project)).toEqual({ 1: "fail" });
  expect(github.requests.map(({ body }) => body.variables.size)).toEqual([50, 50, 50, 25, 13]);

  github.intercept = () => ({ status: 429, headers: { "retry-after": "0" } });
  await expect(importPrs(project, GITHUB)).rejects.toMatchObject({ code: "unfinished" });
});

test("an import that stops or is cancelled goes on where it was, and stores no token", async ({
  project,
}) => {
  const github = await serveSquashes(project, Array(6).fill({}));
  github.intercept = (count) => count === 2 && { status: 429, headers: { "retry-after": "3000" } };
  await expect(importPrs(project, GITHUB)).rejects.toThrow(/Wait 50 min.*again/);
  const stop = new AbortController();
  github.intercept = (count) => count === 4 && stop.abort();
  await expect(importPrs(project, GITHUB, { signal: stop.signal })).rejects.toThrow();
  expect(casesIn(project)).toEqual([]);

  const files = readdirSync(project.root, { recursive: true }).filter((name) =>
    statSync(project.path(name)).isFile(),
  );
  expect(files.filter((name) => /github-/.test(name))).toHaveLength(1);
  expect(files.filter((name) => project.read(name).includes(TOKEN))).toEqual([]);

  expect(await importPrs(project, GITHUB)).toMatchObject({ added: 6, labelled: 6 });
  expect(github.requests.map(({ body }) => body.variables.after)).toEqual([undefined, "2", "2", "4", "4"]);
  expect(readdirSync(project.path(".rubric")).join()).not.toContain("github-");
});

test("refusals name the fix, never echo the token, and no redirect is followed", async ({ project }) => {
  const github = await serveSquashes(project, [{}]);
  const elsewhere = await githubServer([]);
  onTestFinished(() => elsewhere.close());
  for (const [reply, words] of [
    [{ status: 401 }, "Renew GITHUB_TOKEN"],
    [
      { body: { errors: [{ type: "NOT_FOUND", message: `No, ${TOKEN}` }] } },
      "No, [token]). Check --github-repo",
    ],
    [{ status: 307, headers: { location: elsewhere.url } }, "answered 307"],
  ]) {
    github.intercept = () => reply;
    await expect(importPrs(project, GITHUB)).rejects.toThrow(words);
  }
  expect(elsewhere.requests).toEqual([]);
});

test.skipIf(process.platform === "win32")(
  "a token is only for the host that it belongs to",
  ({ project }) => {
    // This gh, like the real one, would hand an Enterprise token from the environment to any host.
    project.write({
      "bin/gh": '#!/bin/sh\n[ "$4" = known.example ] && echo stored && exit\necho "$GH_ENTERPRISE_TOKEN"\n',
    });
    chmodSync(project.path("bin/gh"), 0o755);
    const env = { PATH: project.path("bin"), GITHUB_TOKEN: "public", GH_ENTERPRISE_TOKEN: "office" };
    const connect = (given, more) => findConnection(project.root, given, { ...env, ...more });

    expect(() => connect()).toThrow("No remote");
    project.git("remote", "add", "origin", "git@github.com:team/shop.js.git");
    expect(connect()).toEqual({
      owner: "team",
      name: "shop.js",
      endpoint: "https://api.github.com/graphql",
      token: "public",
    });
    expect(connect("ssh://git@known.example:22/a/b")).toMatchObject({
      endpoint: "https://known.example/api/graphql",
      token: "stored",
    });
    project.git("remote", "add", "upstream", "https://user:password@other.example/a/b.git");
    expect(() => connect()).toThrow(/^There is no token for other.example\./);
    expect(connect(undefined, { GH_HOST: "other.example" })).toMatchObject({ token: "office" });
    expect(() => connect("https://github.com/a/b", { GH_HOST: "other.example" })).toThrow(
      "no token for github.com",
    );
    expect(() => connect("http://known.example/a/b")).toThrow("unencrypted");
  },
);
