import { expect } from "vitest";
import { test } from "@/tests/support/fixtures";

test("a wording that the embedded judge answers by the error's name is found out", async ({ project }) => {
  const variants = [{ id: "plain", statement: "catch (error)" }];
  project.writeRubric("r", { subject: "node", select: "catch", judge: "local", variants });
  project.writeSet(
    "r",
    Array.from({ length: 12 }, (_, n) => [
      { state: { path: `${n}.ts`, code: `catch (error) {\n  report(error, ${n});\n}` }, label: "pass" },
      { state: { path: `${n}.ts`, code: `catch {\n  return ${n};\n}` }, label: "fail" },
    ]).flat(),
  );
  await project.rubric("run", "r");
  expect((await project.rubric("report", "r")).stderr).toContain(
    "plain: it still passes 12 of 12 good blocks",
  );
});
