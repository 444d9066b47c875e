import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { connect } from "node:net";
import { pipeline } from "node:stream";
import { createServer } from "node:tls";
import { expect, onTestFinished } from "vitest";
import { goLive, newServer, test } from "./support/fixtures";
import { githubServer } from "./support/github-server";
import { newProxy } from "./support/proxy";

const CERTIFICATE =
  "req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=office -addext subjectAltName=DNS:service.test -keyout key.pem -out cert.pem";

/** An office where https://service.test is `server`, reached only through a proxy with a password. */
async function behindProxy({ project, skip }, server) {
  const made = spawnSync("openssl", CERTIFICATE.split(" "), { cwd: project.root });
  skip(Boolean(made.error), "openssl is not on PATH");
  const tls = createServer({ key: project.read("key.pem"), cert: project.read("cert.pem") }, (socket) =>
    pipeline(socket, connect(new URL(server.url).port, "127.0.0.1"), socket, () => undefined),
  );
  await once(tls.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void tls.close());
  const proxy = await newProxy({ to: server.url, tunnelTo: tls.address().port, password: "p@ss" });
  const address = `http://me:p%40ss@${proxy.host}`;
  Object.assign(project.env, {
    https_proxy: address,
    http_proxy: address,
    no_proxy: "nothing.test",
    NODE_EXTRA_CA_CERTS: project.path("cert.pem"),
  });
  return proxy;
}

test.for([
  ["system-one", "https://service.test", "service.test:443"],
  ["logprobs", "https://service.test", "service.test:443"],
  ["logprobs", "http://service.test", "http://service.test/v1/chat/completions"],
])("a %s judge at %s is asked through the proxy", async ([kind, url, seen], { project, judge, skip }) => {
  const proxy = await behindProxy({ project, skip }, judge);
  project.writeJudge({ kind, url, model: "scripted" });
  expect(await project.json("judges", "--test")).toMatchObject({ model: "scripted-1" });
  expect(proxy.seen).toEqual(judge.requests.map(() => seen));
});

test("a judge on loopback is asked directly", async ({ project, judge, skip }) => {
  const proxy = await behindProxy({ project, skip }, judge);
  expect(await project.json("judges", "--test")).toMatchObject({ model: "scripted-1" });
  expect(proxy.seen).toEqual([]);
});

test("an unknown certificate says how to trust it, and nothing is sent", async ({ project, judge, skip }) => {
  await behindProxy({ project, skip }, judge);
  project.env.NODE_EXTRA_CA_CERTS = "";
  project.writeJudge({ ...judge.settings, url: "https://service.test" });
  expect((await project.rubric("judges", "--test")).text).toContain("NODE_EXTRA_CA_CERTS");
  expect(judge.requests).toEqual([]);
});

test("the model is downloaded through the proxy, past a redirect", async ({ project, skip }) => {
  const hub = await newServer(({ url }) =>
    url === "/cdn" ? { body: "not the model" } : { status: 302, headers: { location: "/cdn" } },
  );
  const proxy = await behindProxy({ project, skip }, hub);
  Object.assign(project.env, {
    HF_ENDPOINT: "https://service.test",
    RUBRIC_CACHE_DIR: project.path("cache"),
  });
  expect((await project.rubric("judges", "--test", "local")).text).toContain("does not match its checksum");
  expect(proxy.seen).toEqual(["service.test:443", "service.test:443"]);
});

test("Slack is reached through the proxy", async ({ project, judge, skip }) => {
  await goLive({ project, judge });
  await behindProxy({ project, skip }, await newServer(() => ({ body: "ok" })));
  project.env.SLACK_WEBHOOK_URL = "https://service.test/T0/SECRET";
  expect(await project.json("scoreboard", "--slack")).toMatchObject({ code: 0, posted: true });
});

test("GitHub is reached through the proxy", async ({ project, skip }) => {
  const github = await githubServer([]);
  onTestFinished(() => github.close());
  const proxy = await behindProxy({ project, skip }, github);
  project.commit("Start");
  Object.assign(project.env, { GH_HOST: "service.test", GITHUB_TOKEN: "made-up" });
  const { text } = await project.rubric(
    "import",
    "prs",
    "--set",
    "prs",
    "--github",
    "--github-repo",
    "team/shop",
  );
  expect(github.requests.length, text).toBeGreaterThan(0);
  expect(proxy.seen).toEqual(github.requests.map(() => "service.test:443"));
});
