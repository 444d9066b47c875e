import { expect, test } from "vitest";
import { sarifReport } from "./sarif-report";

test("a finding with no file points at its release, since GitHub refuses a result with no place", () => {
  const finding = { rule: "ui/size", level: "error", title: "ui v1", message: "Too large.", line: 1 };
  expect(sarifReport([finding]).runs[0].results[0].locations).toEqual([
    { physicalLocation: { artifactLocation: { uri: "rubrics/ui/release.yaml" }, region: { startLine: 1 } } },
  ]);
});
