import { expect } from "vitest";
import { openRubricContext } from "@/lib/scoring/rubric-context";
import { test } from "@/tests/support/fixtures";
import { readTuning } from "../read-tuning";
import { readCautions } from "./read-cautions";

async function cautionsOf(project, badCode, recommended = "named") {
  const variants = [
    { id: "named", pattern: { regex: "\\berr\\b" } },
    { id: "calls", pattern: { regex: "report\\(" } },
  ];
  project.writeRubric("r", { subject: "node", select: "catch", variants });
  project.writeSet(
    "r",
    [1, 2, 3, 4].flatMap((n) => [
      { state: { path: `${n}.ts`, code: `catch (err) {\n  report(err, ${n});\n}` }, label: "pass" },
      { state: { path: `${n}.ts`, code: badCode(n) }, label: "fail" },
    ]),
  );
  const rubricContext = await openRubricContext(project.root, "r");
  return readCautions(rubricContext, readTuning(rubricContext), recommended);
}

test("a variant that gets every label right by the error's name is found out", async ({ project }) => {
  expect(await cautionsOf(project, (n) => `catch (_err) {\n  return ${n};\n}`)).toEqual([
    expect.stringContaining("named: it still passes 4 of 4 good blocks when they are emptied"),
  ]);
  expect(await cautionsOf(project, (n) => `catch (_err) {\n  return ${n};\n}`, "calls")).toEqual([]);
});

test("bad cases that are copies of one text are pointed out", async ({ project }) => {
  expect((await cautionsOf(project, () => "catch {}"))[0]).toContain(
    "4 bad cases hold only 1 different text",
  );
});
