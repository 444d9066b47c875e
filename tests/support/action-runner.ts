import { existsSync, readFileSync } from "node:fs";
import { extname } from "node:path";
import { installAction } from "@/lib/install/action";
import { newProject, newServer } from "./fixtures";
import { start } from "./project";

/** Commits the action on main, and `files` on a branch. The action has the grammars for those, unless `isStale`. */
export function openPr(project, files, title = "Add a cart", { isStale = false } = {}) {
  const samples = Object.keys(isStale ? {} : files).map((name) => [`samples/empty${extname(name)}`, ""]);
  project.write(Object.fromEntries(samples));
  installAction(project.root);
  project.git("add", "-A");
  const base = project.commit("Install the action");
  project.git("switch", "-q", "-c", "topic");
  project.write(files);
  project.git("add", "-f", "--", ...Object.keys(files));
  const head = project.commit("Work in progress");
  project.git("switch", "-q", "main");
  const repo = { full_name: "acme/shop" };
  return {
    number: 7,
    title,
    user: { login: "author" },
    base: { sha: base, repo },
    head: { sha: head, repo },
  };
}

/** Runs the committed action as a runner does: in a shallow clone of the test merge, far from any node_modules. */
export async function runOnRunner(
  project,
  pr,
  { env = {}, event = "pull_request", payload, depth = 2, mergeInto = "main", origin } = {},
) {
  project.git("switch", "-q", "-C", "test-merge", mergeInto);
  project.git(
    "merge",
    "-q",
    "--no-ff",
    "-m",
    "Merge pull request #7 from acme/topic\n\nQueued title",
    "topic",
  );
  project.git("switch", "-q", "main");
  const runner = newProject();
  runner.git("clone", "-q", "--no-local", `--depth=${depth}`, "-b", "test-merge", project.root, "work");
  if (origin) runner.git("-C", "work", "remote", "set-url", "origin", origin);
  runner.write({
    "event.json": JSON.stringify(payload ?? { pull_request: pr }),
    output: "",
    summary: "",
    "temp/.keep": "",
  });
  const result = await start(
    process.env.ACTION_NODE ?? process.execPath,
    [".github/actions/rubric/index.mjs"],
    {
      cwd: runner.path("work"),
      env: {
        NODE_PATH: "",
        GITHUB_ACTIONS: "true",
        GITHUB_WORKSPACE: runner.path("work"),
        GITHUB_REPOSITORY: "acme/shop",
        GITHUB_EVENT_NAME: event,
        GITHUB_EVENT_PATH: runner.path("event.json"),
        GITHUB_OUTPUT: runner.path("output"),
        GITHUB_STEP_SUMMARY: runner.path("summary"),
        RUNNER_TEMP: runner.path("temp"),
        ...env,
      },
    },
  );
  const written = runner.read("output").matchAll(/^(\w+)<<(.+)\n(.*)\n\2$/gm);
  const outputs = Object.fromEntries([...written].map(([, name, , value]) => [name, value]));
  const log = existsSync(outputs.log ?? "") ? readFileSync(outputs.log, "utf8").trim().split("\n") : [];
  return {
    ...result,
    outputs,
    summary: runner.read("summary"),
    commands: result.stdout.split(/[\r\n]/).filter((line) => /^\s*::/.test(line)),
    log: log.map((line) => JSON.parse(line)),
  };
}

/** GitHub's comments on PR 7, one to a page. */
export async function commentsApi(comments = []) {
  const api = { comments, isReadOnly: false };
  const server = await newServer(({ method, url, body, headers }) => {
    const { pathname, searchParams } = new URL(url, server.url);
    if (headers.authorization !== "token job-token") return { status: 401 };
    if (pathname === "/user" || (method !== "GET" && api.isReadOnly)) return { status: 403 };
    if (method === "PATCH") {
      const edited = comments.find(({ id }) => pathname === `/repos/acme/shop/issues/comments/${id}`);
      return { body: Object.assign(edited, body) };
    }
    if (pathname !== "/repos/acme/shop/issues/7/comments") return { status: 404 };
    if (method === "POST") {
      comments.push({ id: comments.length + 1, user: { type: "Bot" }, ...body });
      return { status: 201, body: comments.at(-1) };
    }
    const page = Number(searchParams.get("page") ?? 1);
    const next = { link: `<${server.url}${pathname}?page=${page + 1}>; rel="next"` };
    return { body: comments.slice(page - 1, page), headers: page < comments.length ? next : {} };
  });
  const env = { GITHUB_API_URL: server.url, INPUT_COMMENT: "true", "INPUT_GITHUB-TOKEN": "job-token" };
  return Object.assign(api, { env });
}
