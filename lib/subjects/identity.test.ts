import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { caseIdOf, contentOf, subjectKeyOf } from "./identity";
import { KINDS } from "./kinds";
import { FIELD_DEFINITIONS } from "./state-fields";

const linesOf = (path) =>
  readFileSync(`tests/fixtures/format-1/${path}`, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

test("stored case ids and disputes' subject keys are computed again", () => {
  const logged = linesOf("local/checks.jsonl").filter(({ state }) => state);
  expect(logged.map(({ state }) => caseIdOf(state))).toEqual(logged.map((line) => line.case));
  const disputed = linesOf("workspace/rubrics/ui/events.jsonl").flatMap(({ subject }) => subject ?? []);
  expect(disputed).not.toEqual([]);
  expect(logged.map(({ state }) => subjectKeyOf(state))).toEqual(expect.arrayContaining(disputed));
});

test.for(Object.entries(KINDS))("each field of a %s counts as its role says", ([, { fields }]) => {
  const state = Object.fromEntries(fields.map((field) => [field, "before"]));
  for (const field of fields) {
    const { role } = FIELD_DEFINITIONS[field];
    const differs = (of) => String(of(state)) !== String(of({ ...state, [field]: "after" }));
    expect([field, differs(caseIdOf), differs(subjectKeyOf), differs(contentOf)]).toEqual([
      field,
      true,
      role === "content" || role === "place",
      role === "content",
    ]);
  }
});
