import { spawnSync } from "node:child_process";
import { appendFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { expect } from "vitest";
import { openDatabase } from "@/db/connection";
import { hashOf } from "@/lib/base/files/hash";
import { openSqlite } from "@/lib/base/files/sqlite";
import { test } from "./support/fixtures";
import { frozenProject } from "./support/frozen-workspace";
import { mixedCases } from "./support/project";
import { appOn } from "./support/routes";
import { writtenFiles } from "./support/written-files";

const PUBLISH = "publish ui --variant first --threshold 0.5 --reason Again";

/** Each kind of file, and the commands that would write to it or beside it. */
const WRITERS = {
  "rubrics/judges.yaml": ["run ui --record"],
  "rubrics/ui/rubric.yaml": ["disputes --adopt df99fbcbcb4c", PUBLISH],
  "rubrics/ui/release.yaml": ["release ui --version 1", PUBLISH],
  "rubrics/ui/versions/v2.json": ["release ui --mode warn", "check test/new_test.rb"],
  "rubrics/ui/events.jsonl": ["release ui --version 1", PUBLISH],
  "rubrics/ui/audits/e4845d91.jsonl": ["audit label ui 50b6d380b6 fail --as Second"],
  "labeled-sets/ui/cases.jsonl": [
    "import file labeled-sets/paths/cases.jsonl --set ui",
    "label ui 5200864c fail",
  ],
  "labeled-sets/ui/labels.jsonl": ["import specs --glob test/** --set ui", "label ui 5200864c fail"],
  "labeled-sets/ui/scores.jsonl": ["run ui --record"],
};

function newer(name, text) {
  if (name.endsWith(".yaml")) return `format: 3\n${text.replace("format: 1\n", "")}`;
  return name.endsWith(".json") ? text.replace('"format": 1', '"format": 3') : `${text}{"format":3}\n`;
}

test.for(Object.keys(WRITERS))(
  "%s, newer or in conflict, is refused, and nothing is written",
  async (name) => {
    const { project } = await frozenProject();
    const text = project.read(name);
    const conflicted = text.replace("\n", "\n<<<<<<< HEAD\n=======\n>>>>>>> theirs\n");
    for (const [damaged, message, commands] of [
      [newer(name, text), new RegExp(`${name}(:\\d+)?: this is format 3`), WRITERS[name]],
      [
        conflicted,
        new RegExp(`${name}(:2: this is a git conflict marker| has a git conflict marker.*--resolve)`),
        WRITERS[name].slice(0, 1),
      ],
    ]) {
      project.write({ [name]: damaged });
      const before = writtenFiles(project);
      for (const command of commands) {
        const { code, text: said } = await project.rubric(...command.split(" "));
        expect.soft([code, said], command).toEqual([2, expect.stringMatching(message)]);
        expect.soft(writtenFiles(project), command).toEqual(before);
      }
    }
  },
);

test.for([
  ["a.csv", "code\nx\n<<<<<<< HEAD\ny\n", "a.csv:3: this is a git conflict marker"],
  ["a.csv", "<<<<<<< HEAD\ncode\nx\n", "a.csv:1: this is a git conflict marker"],
  ["a.json", '[\n<<<<<<< HEAD\n{"code":"x"}]\n', "a.json:2: this is a git conflict marker"],
  ["a.jsonl", '{"code":"x"}\n<<<<<<< HEAD\n', "a.jsonl:2: this is a git conflict marker"],
  ["a.jsonl", '{"code":"x"}\n{"format":2,"state":{"code":"y"}}\n', "a.jsonl:2: this is format 2"],
])("an import of %s names its fault (%#)", async ([name, content, message], { project }) => {
  project.write({ [name]: content });
  const { text } = await appOn(project)("POST", "sets/[name]/import", {
    body: { source: { kind: "file", name, content: Buffer.from(content).toString("base64") } },
  });
  expect([text, project.has("labeled-sets")]).toEqual([expect.stringContaining(message), false]);
});

test("newer and conflicted lines of the check log are passed over, and kept", async () => {
  const { project } = await frozenProject();
  const [line] = project.lines(".rubric/checks.jsonl");
  appendFileSync(
    project.path(".rubric/checks.jsonl"),
    `${JSON.stringify({ ...line, format: 2, run: "x" })}\n<<<<<<< HEAD\n`,
  );
  const before = project.read(".rubric/checks.jsonl");
  expect((await project.json("verdicts", "ui")).verdicts).toHaveLength(5);
  await project.rubric("check", "test/new_test.rb");
  expect(project.read(".rubric/checks.jsonl").slice(0, before.length)).toBe(before);
});

const DATABASE = ".rubric/workbench.db";
const setAside = (project) => readdirSync(project.path(".rubric")).filter((name) => name.includes("corrupt"));

function changeDatabase(project, work) {
  const client = openSqlite(project.path(DATABASE));
  const result = work(client);
  client.close();
  return result;
}

/** Leaves the header, the schema and every other table whole. */
function damageScores(project) {
  const pages = changeDatabase(project, (client) =>
    client.prepare("select pageno from dbstat where name = 'scores' and pagetype = 'leaf'").pluck().all(),
  );
  const bytes = readFileSync(project.path(DATABASE));
  for (const page of pages) bytes.fill(0xee, (page - 1) * 4096, page * 4096);
  writeFileSync(project.path(DATABASE), bytes);
}

test("a newer database is refused, untouched", async () => {
  const { project } = await frozenProject();
  changeDatabase(project, (client) => client.pragma("user_version = 2"));
  const before = readFileSync(project.path(DATABASE));
  expect((await project.rubric("run", "ui")).stderr).toContain(`${DATABASE}: this is format 2`);
  expect(readFileSync(project.path(DATABASE)).equals(before)).toBe(true);
});

test.for([
  ["is no database", (project) => project.write({ [DATABASE]: "Not a database. ".repeat(500) })],
  [
    "is cut short",
    (project) => project.write({ [DATABASE]: readFileSync(project.path(DATABASE)).subarray(0, 9000) }),
  ],
  ["has a damaged page", damageScores],
])("a score cache that %s is set aside and rebuilt", async ([, damage]) => {
  const { project } = await frozenProject();
  damage(project);
  expect(await project.json("run", "ui")).toMatchObject({ code: 0, cached: 24, scored: 26 });
  expect([setAside(project).length, project.git("status", "--porcelain")]).toEqual([1, ""]);
});

test("damage that only a query finds is set aside too, under a running app", async ({ project, judge }) => {
  project.writeRubric("ui");
  project.writeSet("ui", mixedCases(6));
  await project.rubric("run", "ui");
  changeDatabase(project, (client) => client.exec("create table ballast as select zeroblob(21000000)"));
  damageScores(project);
  const app = appOn(project);
  openDatabase(project.root);
  expect(setAside(project)).toEqual([]);

  expect(await app("GET", "rubrics/[name]")).toMatchObject({
    status: 503,
    text: expect.stringContaining("Try again"),
  });
  expect([(await app("GET", "rubrics/[name]")).status, setAside(project).length]).toEqual([200, 1]);
  await project.rubric("run", "ui");
  expect(judge.requests).toHaveLength(12);
});

test("the lock of a process that is gone stops none of several commands at once", async ({ project }) => {
  project.writeSet("ui", mixedCases(3));
  const gone = spawnSync(process.execPath, ["-e", "0"]).pid;
  project.write({ [`.rubric/lock-${hashOf(hostname(), 8)}-${gone}`]: "" });
  const done = await Promise.all(["c0", "c1", "c2"].map((id) => project.rubric("label", "ui", id, "fail")));
  expect(done.map(({ code }) => code)).toEqual([0, 0, 0]);
  expect(project.lines("labeled-sets/ui/labels.jsonl")).toHaveLength(6);
});
