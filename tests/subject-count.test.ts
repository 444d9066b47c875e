import { expect } from "vitest";
import { countRequestSchema } from "@/lib/overview/subject-count/count-request";
import { countSubjects } from "@/lib/overview/subject-count/count-subjects";
import { test } from "./support/fixtures";

const RUBY =
  "def pay\n  charge\nrescue Timeout\n  logger.warn(1) if loud\nend\n\ndef ship\n  send\nrescue\n  nil\nend\n";
const SCRIPT = "try {\n  pay();\n} catch (error) {\n  logger.error(error);\n}\n";

function count(project, fields, options) {
  return countSubjects(project.root, countRequestSchema.parse({ include: ["**"], ...fields }), options);
}

test("nodes are counted by selector, globs and when, and looking writes nothing", async ({ project }) => {
  project.commit("Start", {
    "app/pay.rb": RUBY,
    "web/pay.ts": SCRIPT,
    "app/Pay.kt": "fun pay() {}\n",
    "vendor/old.rb": RUBY,
    "README.md": "Words\n",
  });
  const catches = { subject: "node", select: "catch" };
  expect(await count(project, catches)).toMatchObject({
    found: 3,
    holders: 2,
    isPart: false,
    leftOut: [
      { reason: "in a language that cannot be cut into nodes", places: ["app/Pay.kt"] },
      { reason: "generated", places: ["vendor/old.rb"] },
    ],
  });
  expect(await count(project, { ...catches, exclude: ["web/**"], when: "nil" })).toMatchObject({
    found: 1,
    unconcerned: 1,
    examples: [{ place: "app/pay.rb:9" }],
  });
  expect(project.git("status", "--porcelain", "--ignored")).toBe("");
});

test("an example has the lines around it, its own columns, and no secret", async ({ project }) => {
  const token = `ghp_${"a1B2".repeat(9)}`;
  project.commit("Start", { "pay.rb": RUBY.replace("charge", `charge("${token}")`) });
  const { examples } = await count(project, { subject: "node", select: { pattern: "logger.$LEVEL($$$)" } });
  const { lines } = examples[0].excerpt;
  expect(lines.map(({ line }) => line)).toEqual([2, 3, 4, 5, 6]);
  expect(lines.flatMap(({ text, picked }) => (picked ? text.slice(...picked) : []))).toEqual([
    "logger.warn(1)",
  ]);
  const hunks = await count(project, { subject: "hunk" });
  expect(JSON.stringify([examples, hunks.examples])).toMatch(/charge.*charge/);
  expect(JSON.stringify([examples, hunks.examples])).not.toContain(token);
});

test("a file that was counted is cut again when it or the test names change", async ({ project }) => {
  project.commit("Start", { "a.test.ts": 'test("a", () => {});\nadminTest("b", () => {});\n' });
  expect((await count(project, { subject: "test" })).found).toBe(1);
  expect((await count(project, { subject: "test", testNames: ["adminTest"] })).found).toBe(2);
  project.commit("Drop", { "a.test.ts": "run();\n" });
  expect((await count(project, { subject: "test" })).found).toBe(0);
  expect((await count(project, { subject: "test", commit: "HEAD~1" })).found).toBe(1);
});

test("what does not parse is named, with an example", async ({ project }) => {
  project.commit("Start", { "pay.rb": RUBY, "pay.ts": SCRIPT });
  const node = (pattern) => count(project, { subject: "node", select: { pattern } });
  await expect(node("logger.warn((")).rejects.toThrow(/^The selector cannot be read as .*looks like logger/);
  await expect(count(project, { subject: "hunk", when: "pay(" })).rejects.toThrow(
    /"pay\(" is not.*an example/,
  );
  await expect(count(project, { subject: "test", testNames: ["a()"] })).rejects.toThrow("such as adminTest");
  expect(await node("$CALL if $TEST")).toMatchObject({
    found: 1,
    leftOut: [{ reason: expect.stringContaining("cannot be read as TypeScript"), places: ["pay.ts"] }],
  });
});

test("hunks and messages are counted as committed, and a merge is one change", async ({ project }) => {
  project.commit("Start", { "a.txt": "a\n" });
  project.git("checkout", "-qb", "side");
  project.commit("Add b", { "b.txt": "b\n", "yarn.lock": "1\n" });
  project.commit("Add c", { "c.txt": "c\n" });
  project.git("checkout", "-q", "main");
  project.git("merge", "-q", "--no-ff", "side", "-m", "Merge side");
  expect((await count(project, { subject: "hunk" })).found).toBe(3);
  expect((await count(project, { subject: "change" })).found).toBe(2);
  expect(await count(project, { subject: "message", include: ["{a,b}.txt"], when: "^Add" })).toMatchObject({
    found: 1,
    unconcerned: 1,
    examples: [{ state: { message: "Add b", files: "b.txt\nyarn.lock" } }],
  });
});

test("a count of a part says so, and one that nobody waits for stops", async ({ project }) => {
  expect(await count(project, { subject: "file" })).toBeNull();
  for (const name of ["a", "b", "c"]) project.commit(`Add ${name}`, { [`${name}.txt`]: name });
  for (const subject of ["file", "message"]) {
    expect(await count(project, { subject }, { most: 2 })).toMatchObject({ found: 2, isPart: true });
    expect(await count(project, { subject }, { most: 3 })).toMatchObject({ found: 3, isPart: false });
    await expect(count(project, { subject }, { signal: AbortSignal.abort() })).rejects.toThrow("aborted");
  }
});
