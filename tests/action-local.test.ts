import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { appendFileSync, cpSync, readFileSync, writeFileSync } from "node:fs";
import { expect } from "vitest";
import { DEFAULT_ENCODER } from "@/lib/judges/local/defaults";
import { modelSource, obtainModelFiles } from "@/lib/judges/local/model-files";
import { openPr, runOnRunner } from "./support/action-runner";
import { goLive, newProject, newServer, test } from "./support/fixtures";
import { goodTest, testFile, thinTest } from "./support/project";

const { name, version, checksums } = JSON.parse(readFileSync("dist/action/runtime.json", "utf8"));

/** An npm registry on loopback, with the installed runtime or an altered one. */
async function registry({ isAltered }) {
  const store = newProject();
  store.write({ "package/package.json": JSON.stringify({ name, version }) });
  for (const file of Object.keys(checksums))
    store.write({
      [`package/dist/${file}`]: isAltered ? "altered" : readFileSync(`node_modules/${name}/dist/${file}`),
    });
  const tarball = execFileSync("tar", ["-czf", "-", "package"], { cwd: store.root, maxBuffer: 1e8 });
  const integrity = `sha512-${createHash("sha512").update(tarball).digest("base64")}`;
  const requests = [];
  const server = await newServer(({ url }) => {
    requests.push(url);
    const dist = { tarball: `${server.url}/runtime.tgz`, integrity };
    return {
      body: url === "/runtime.tgz" ? tarball : { name, versions: { [version]: { name, version, dist } } },
    };
  });
  const env = {
    npm_config_registry: server.url,
    npm_config_cache: store.path("npm"),
    npm_config_noproxy: "127.0.0.1",
    npm_config_update_notifier: "false",
  };
  return { requests, env };
}

/** A pull request under a version that the real model judges, and the scores that the command gives it. */
async function scoredPr(project) {
  await goLive({ project, judge: { requests: [] } });
  const pr = openPr(project, { "test/cart_test.rb": testFile(thinTest("goes"), goodTest("shows")) });
  project.git("switch", "-q", "topic");
  const scores = (await project.json("check", "--base", "main")).results.map(({ score }) => score);
  expect(scores).toEqual([expect.any(Number), expect.any(Number)]);
  return { pr, scores };
}

const { repository, revision } = DEFAULT_ENCODER;
const defaultFolder = async () => (await obtainModelFiles(modelSource(".", repository), {})).folder;

test("the default model scores in the action as in the command, and needs no runtime", async ({
  project,
}) => {
  const { pr, scores } = await scoredPr(project);
  const cache = newProject();
  cpSync(await defaultFolder(), cache.path(`models/${repository}/${revision}`), { recursive: true });
  const { requests, env } = await registry({ isAltered: true });
  const { log, outputs } = await runOnRunner(project, pr, { env: { ...env, RUBRIC_CACHE_DIR: cache.root } });
  expect(log.map(({ score, error }) => error ?? score)).toEqual(scores);
  expect(outputs.cacheable).toBe("true");
  expect(requests).toEqual([]);
});

test("another encoder scores in the action as in the command, with a verified runtime", async ({
  project,
}) => {
  const cache = newProject();
  cpSync(await defaultFolder(), cache.path("other"), { recursive: true });
  // A doc string, which changes the file and none of its weights.
  appendFileSync(cache.path("other/onnx/model_quantized.onnx"), "\x32\x05other");
  project.writeJudge({ kind: "local", model: cache.path("other") });
  const { pr, scores } = await scoredPr(project);
  const runWith = ({ env }) => runOnRunner(project, pr, { env: { ...env, RUBRIC_CACHE_DIR: cache.root } });

  const honest = await registry({ isAltered: false });
  const first = await runWith(honest);
  expect(first.log.map(({ score, error }) => error ?? score)).toEqual(scores);
  expect(first.outputs.cacheable).toBe("true");
  honest.requests.length = 0;
  expect((await runWith(honest)).log.map(({ score }) => score)).toEqual(scores);
  expect(honest.requests).toEqual([]);

  writeFileSync(cache.path(`runtime/${version}/${Object.keys(checksums)[0]}`), "altered");
  const altered = await runWith(await registry({ isAltered: true }));
  expect(altered.outputs).toMatchObject({ verdict: "unchecked", cacheable: "false" });
  expect(altered.summary).toContain("does not match its checksum");
});
