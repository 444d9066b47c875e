import { beforeEach, expect } from "vitest";
import { test } from "@/tests/support/fixtures";
import { readDraft } from "./drafts";
import { saveDraft } from "./save-draft";

const FILE = "rubrics/ui/rubric.yaml";
const TEXT = `# Why we check this
subject: test # one block
repair: Fix it.
variants:
  # About a
  - id: a
    statement: First.
  # About b
  - id: b
    statement: Second. # keep short
    trueWhen:
      - one # from the style guide
      - two
`;

beforeEach(({ project }) => project.write({ [FILE]: TEXT }));

function save(project, edit) {
  const { rubric, revision } = readDraft(project.root, "ui");
  edit(rubric);
  return saveDraft(project.root, "ui", { rubric, revision });
}

test("a save changes only what was edited, and keeps the earlier wording", ({ project }) => {
  save(project, ({ variants }) =>
    Object.assign(variants[1], { statement: "Has: a colon", trueWhen: ["123", "one"] }),
  );
  const expected = TEXT.replace("Second.", '"Has: a colon"')
    .replace("      - two\n", "")
    .replace("      - one", '      - "123"\n      - one');
  expect(project.read(FILE)).toBe(expected);
  expect(project.lines("rubrics/ui/events.jsonl")).toMatchObject([
    { kind: "wording", variant: "b", question: { statement: "Second." } },
  ]);
});

test("a deleted variant takes its own comment and no other", ({ project }) => {
  save(project, ({ variants }) => variants.shift());
  expect(project.read(FILE)).toBe(TEXT.replace("  # About a\n  - id: a\n    statement: First.\n", ""));
});

test("a save over a file that changed meanwhile is a conflict", ({ project }) => {
  expect(() => save(project, () => project.write({ [FILE]: `${TEXT}title: Theirs\n` }))).toThrow(
    /changed on disk/,
  );
  expect(project.read(FILE)).toContain("Theirs");
});

test("an invalid edit is refused and the file stays", ({ project }) => {
  expect(() => save(project, ({ variants }) => Object.assign(variants[0], { statement: " " }))).toThrow(
    /statement must not be empty/,
  );
  expect(project.read(FILE)).toBe(TEXT);
});
