import { expect } from "vitest";
import { test } from "./support/fixtures";

test("a usage error shows the example", async ({ project }) => {
  expect(await project.rubric("import", "specs")).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/^error: required option.*\nExample:\n {2}rubric import specs --set/),
  });
});
