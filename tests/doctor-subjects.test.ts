import { expect } from "vitest";
import { test } from "./support/fixtures";

const nested = (call) => `function outer() {\n  function inner() {\n    ${call};\n  }\n  inner();\n}`;
const CASES = {
  function: [{ subject: "function" }, (call) => ({ path: "a.ts", code: `function a() {\n  ${call};\n}` })],
  "nested function": [{ subject: "function" }, (call) => ({ path: "a.ts", code: nested(call) })],
  catch: [
    { subject: "node", select: "catch" },
    (call) => ({ path: "a.py", code: `except Error:\n    ${call}` }),
  ],
  "nested call": [{ subject: "node", select: "call" }, (call) => ({ path: "a.ts", code: `wrap(${call})` })],
  hunk: [{ subject: "hunk" }, (call) => ({ path: "a.sql", diff: `@@ ... @@\n one\n-old\n+${call}\n two` })],
  message: [
    { subject: "message" },
    (call) => ({ message: `Call it\n\n${call}`, files: "README.md\nsrc/gone.ts" }),
  ],
};

async function diagnose(project, fields, stateOf) {
  project.commit("Start", { "README.md": "Hello\n" });
  project.writeRubric("r", fields);
  project.writeSet("r", [
    { state: stateOf("assert_text()"), label: "pass" },
    { state: stateOf("nothing()"), label: "fail" },
  ]);
  await project.rubric("run", "r");
  await project.rubric("publish", "r", "--variant", "first", "--threshold", "0.5");
  await project.rubric("install", "git");
  return project.json("doctor");
}

test.for(Object.keys(CASES))(
  "a %s bounces and lands as it was calibrated",
  async (name, { project, judge }) => {
    const [fields, stateOf] = CASES[name];
    expect(await diagnose(project, fields, stateOf)).toMatchObject({ code: 0, proved: true });
    for (const call of ["assert_text()", "nothing()"]) {
      const asked = judge.requests.filter(({ body }) =>
        expect.objectContaining(stateOf(call)).asymmetricMatch(body.state),
      );
      // Once by the run, and once by the hook.
      expect(asked.length).toBeGreaterThanOrEqual(2);
    }
  },
);

test("a good case is not blamed for a function inside it", async ({ project, judge: _judge }) => {
  const stateOf = (call) => ({ path: "a.ts", code: nested("load()").replace("  inner();", `  ${call};`) });
  const { code, findings } = await diagnose(project, { subject: "function" }, stateOf);
  expect(code).toBe(0);
  expect(findings.slice(-2)).toMatchObject([
    { check: "bad case", status: "pass" },
    {
      check: "good case",
      status: "unproven",
      detail: expect.stringContaining("another subject in its code"),
    },
  ]);
});
