import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { gitCommit } from "../support/hooks";
import { goodTest, Project, start, testFile, thinTest } from "../support/project";

const RUBRIC = "visible-assertions";
const prefix = realpathSync(mkdtempSync(join(tmpdir(), "rubric package-")));
const installed = join(prefix, "lib/node_modules/rubric-workbench");
const project = new Project();
let packed: { filename: string; size: number; unpackedSize: number; files: { path: string }[] };

const npm = (...args) =>
  execFileSync("npm", args, { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
const rubric = (...args) => start(join(prefix, "bin/rubric"), args, { cwd: project.root });

async function json(...args) {
  const { code, stdout, text } = await rubric(...args, "--json");
  expect(code, text).toBe(0);
  return JSON.parse(stdout);
}

const stamps = () =>
  readdirSync(installed, { recursive: true })
    .filter((name) => !name.startsWith("node_modules"))
    .map((name) => `${name} ${statSync(join(installed, name)).mtimeMs}`);

beforeAll(() => {
  [packed] = JSON.parse(npm("pack", "--json", "--pack-destination", prefix));
  const flags = ["--prefix", prefix, "--engine-strict", "--no-audit", "--no-fund", "--prefer-offline"];
  npm("install", "--global", ...flags, join(prefix, packed.filename));
});

afterAll(() => {
  project.remove();
  rmSync(prefix, { recursive: true, force: true });
});

test("the tarball is small, and holds what runs and nothing local", () => {
  const paths = packed.files.map(({ path }) => path);
  console.log(`${paths.length} files, ${packed.size} bytes packed, ${packed.unpackedSize} unpacked`);
  expect(paths).toEqual(
    expect.arrayContaining(["dist/package.json", "dist/encoder-worker.mjs", ".next/BUILD_ID", "LICENSE"]),
  );
  expect(paths.filter((path) => /(^|\/)\.(rubric|env)\b|^\.next\/cache|\.(map|tsx?|db)$/.test(path))).toEqual(
    [],
  );
  expect(packed.size).toBeLessThan(8e6);
  // Next names its modules by their absolute paths, so its own files cannot be held to this.
  const holdsCheckout = (path) => readFileSync(join(installed, path)).includes(`${process.cwd()}/`);
  expect(paths.filter((path) => !path.startsWith(".next/") && holdsCheckout(path))).toEqual([]);
});

test("installed elsewhere, it goes from init to a bounced commit without writing into itself", async () => {
  const before = stamps();
  project.commit("Add tests", {
    "test/system/my cart_test.rb": testFile(goodTest("opens"), goodTest("closes")),
  });
  const { include } = await json("init");
  expect(await json("import", "specs", "--set", RUBRIC, "--glob", include[0], "--mutants")).toMatchObject({
    added: 4,
  });
  expect(await json("run", RUBRIC)).toMatchObject({
    scored: 16,
    errors: 0,
    model: expect.stringContaining("MiniLM"),
  });

  const server = rubric("open", "--port", "0", "--no-browser");
  onTestFinished(() => void server.child.kill());
  const url = await vi.waitUntil(() => /http:\/\/[\d.:]+/.exec(server.output.stdout)?.[0], 120_000);
  const get = async (path) => {
    const response = await fetch(url + path);
    expect(response.status, `${path}\n${server.output.stderr}`).toBe(200);
    return response.text();
  };
  const routes = Object.entries(
    JSON.parse(readFileSync(join(installed, ".next/app-path-routes-manifest.json"), "utf8")),
  );
  const pages = routes.filter(([file]) => file.endsWith("/page") && !file.startsWith("/_"));
  expect(pages.length).toBeGreaterThan(10);
  for (const [, route] of pages) {
    const html = await get(route.replace("[name]", RUBRIC));
    const assets = new Set(html.match(/(?<=(?:src|href)=")\/_next\/static\/[^"]+/g));
    expect(assets.size).toBeGreaterThan(0);
    await Promise.all([...assets].map(get));
  }
  expect(await get(`/api/rubrics/${RUBRIC}`)).toContain("MiniLM");
  server.child.kill();
  await server;

  expect(await json("publish", RUBRIC, "--variant", "team-helpers", "--threshold", "0.8")).toMatchObject({
    version: 1,
  });
  await json("install", "git");
  project.stage({ "test/system/pay_test.rb": testFile(thinTest("pays")) });
  expect(await gitCommit(project, "Test paying")).toMatchObject({
    code: 1,
    text: expect.stringContaining("Add an assertion"),
  });
  project.stage({ "test/system/pay_test.rb": testFile(goodTest("pays")) });
  expect(await gitCommit(project, "Test paying")).toMatchObject({ code: 0 });

  expect((await json("install", "action")).changed).toContainEqual(expect.stringMatching(/index\.mjs$/));
  expect(stamps()).toEqual(before);
});
