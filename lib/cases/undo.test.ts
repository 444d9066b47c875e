import { rmSync } from "node:fs";
import fc from "fast-check";
import { expect } from "vitest";
import { processWide } from "@/lib/base/process-wide";
import { labelByRule } from "@/lib/labelling/label-by-rule";
import { test } from "@/tests/support/fixtures";
import { newAction } from "./action";
import { addCases } from "./add-cases";
import { addEditedCase } from "./add-edited-case";
import { labelAsModel, labelCases, noteCases } from "./add-labels";
import { readLabelledCases } from "./labelled-cases";
import { readCases } from "./read-set";
import { redo } from "./redo";
import { removeCases } from "./remove-cases";
import { inTimeOrder, opinionsIn } from "./resolve-label";
import { findUndoable, undo } from "./undo";

const LABELS = "labeled-sets/s/labels.jsonl";
const spoken = (opinions) =>
  opinions.map(({ source, label, note, pinned }) => ({ source, label, note, pinned }));

function standing({ root }) {
  return Object.fromEntries(
    readLabelledCases(root, ["s"]).map(({ row, note, opinions }) => [
      row.id,
      { label: row.label, source: row.source, pinned: row.pinned, note, opinions: spoken(opinions) },
    ]),
  );
}

/** As a build reads it that knows nothing of undo: each source's last event counts. */
function plainlyRead(project, id) {
  const lines = project.lines(LABELS).filter((event) => event.case === id);
  return spoken(opinionsIn(inTimeOrder(lines.map((value) => ({ value, text: JSON.stringify(value) })))));
}

function importing({ root }, numbers, label) {
  const candidates = numbers.map((n) => ({
    case: { id: `c${n}`, state: { code: `code ${n}` }, origin: { kind: "file" } },
    labels: label ? [{ label, source: "file", note: `sheet says ${label}` }] : [],
  }));
  addCases(root, "s", candidates, newAction("import"));
}

function become(project, name) {
  project.git("config", "user.name", name);
  processWide("git-users", () => new Map()).clear();
}

const some = fc.uniqueArray(fc.nat(7), { minLength: 1, maxLength: 4 });
const label = fc.constantFrom("pass", "fail", null);
const note = fc.constantFrom(undefined, "", "thin", "fine");
const ACTIONS = {
  import: (project, { numbers, label }) => importing(project, numbers, label),
  label: ({ root }, { ids, label, note, pinned }) => labelCases(root, "s", ids, { label, note, pinned }),
  model: ({ root }, { ids, label, note }) =>
    labelAsModel(root, "s", ids, { model: "m", label, note }, new Set()),
  note: ({ root }, { ids, note = "" }) => noteCases(root, "s", ids, note),
  rule: ({ root }, { numbers, label }) =>
    labelByRule(root, "s", { conditions: { matches: `[${numbers[0]}-7]` }, label }),
  remove: ({ root }, { ids }) => removeCases(root, "s", ids),
  removeAll: ({ root }) => removeCases(root, "s", "all"),
  edit: ({ root }, { ids }) => ids[0] && addEditedCase(root, "s", { case: ids[0], text: newAction("label") }),
};
const step = fc.record({
  kind: fc.constantFrom(...Object.keys(ACTIONS), "undo"),
  numbers: some,
  label,
  note,
  pinned: fc.constantFrom(undefined, true, false),
});

test("any run of actions, and as many undos or redos, leaves the cases, labels, notes and pins as they were at each step", ({
  project,
}) => {
  fc.assert(
    fc.property(fc.array(step, { minLength: 4, maxLength: 12 }), (steps) => {
      rmSync(project.path("labeled-sets"), { recursive: true, force: true });
      project.writeSet("s", [
        { code: "code 0", label: "pass", source: "person", pinned: true },
        { code: "code 1", label: "fail" },
        { code: "code 2" },
      ]);
      const before = [];
      function takeBack() {
        const written = project.read(LABELS);
        undo(project.root, "s");
        expect(project.read(LABELS).startsWith(written)).toBe(true);
        expect(standing(project)).toEqual(before.pop());
      }
      const actions = () =>
        project.lines(LABELS).length + project.lines("labeled-sets/s/imports.jsonl").length;
      for (const { kind, ...given } of steps) {
        const [earlier, written] = [standing(project), actions()];
        const ids = given.numbers.map((n) => `c${n}`).filter((id) => readCases(project.root, "s").has(id));
        if (kind === "undo") {
          if (before.length > 0) takeBack();
        } else {
          ACTIONS[kind](project, { ...given, ids });
          if (actions() !== written) before.push(earlier);
        }
        const now = standing(project);
        for (const { id } of project.lines("labeled-sets/s/cases.jsonl"))
          expect(plainlyRead(project, id)).toEqual(now[id]?.opinions ?? []);
      }
      const [undone, last] = [[], standing(project)];
      while (before.length > 0) {
        undone.push(before.at(-1));
        takeBack();
      }
      while (undone.length > 0) {
        expect(standing(project)).toEqual(undone.at(-1));
        before.push(undone.pop());
        redo(project.root, "s");
      }
      expect(standing(project)).toEqual(last);
      for (const { id } of project.lines("labeled-sets/s/cases.jsonl"))
        expect(plainlyRead(project, id)).toEqual(last[id]?.opinions ?? []);
      while (before.length > 0) takeBack();
      expect(findUndoable(project.root, "s")).toBeNull();
    }),
    { seed: 1, numRuns: 40 },
  );
});

test("an undo takes back nothing of a teammate's, and leaves a case that they labelled", ({ project }) => {
  const { root } = project;
  importing(project, [0, 1]);
  labelCases(root, "s", ["c0"], { label: "pass" });
  become(project, "Teammate");
  expect(findUndoable(root, "s")).toBeNull();
  labelCases(root, "s", ["c0"], { label: "fail", note: "theirs" });
  labelAsModel(root, "s", ["c0"], { model: "m", label: "fail" }, new Set());
  become(project, "Test User");
  expect(undo(root, "s")).toMatchObject({ description: 'the label "good" on case c0' });
  expect(undo(root, "s")).toMatchObject({ kind: "import", removes: 1, keeps: 1 });
  expect(standing(project)).toEqual({ c0: expect.objectContaining({ label: "fail", note: "theirs" }) });
  expect(() => undo(root, "s")).toThrow("nothing by Test User to undo");
});

test("an undo and a removal hold through a merge, and do not cover what was said on the other branch", ({
  project,
}) => {
  const { root } = project;
  const commit = (message) => {
    project.git("add", "-A");
    project.commit(message);
  };
  importing(project, [0, 1, 2]);
  labelCases(root, "s", ["c0", "c1"], { label: "pass" });
  commit("Start");
  project.git("switch", "-qc", "theirs");
  become(project, "Teammate");
  labelCases(root, "s", ["c0"], { label: "fail" });
  commit("Disagree");
  project.git("switch", "-q", "main");
  become(project, "Test User");
  undo(root, "s");
  removeCases(root, "s", ["c2"]);
  commit("Take back");
  project.git("merge", "-q", "--no-edit", "theirs");
  expect(Object.entries(standing(project)).map(([id, each]) => [id, each.label])).toEqual([
    ["c0", "fail"],
    ["c1", null],
  ]);
  expect(undo(root, "s")).toMatchObject({ description: "the removal of case c2" });
});

test("a redo is refused after something new, and for a teammate's undo", ({ project }) => {
  importing(project, [0]);
  labelCases(project.root, "s", ["c0"], { label: "pass" });
  undo(project.root, "s");
  become(project, "Teammate");
  expect(() => redo(project.root, "s")).toThrow("nothing to redo");
  become(project, "Test User");
  noteCases(project.root, "s", ["c0"], "thin");
  expect(() => redo(project.root, "s")).toThrow("nothing to redo");
});

test("an undo that was agreed to is refused once something else has been done", ({ project }) => {
  importing(project, [0]);
  const { action } = findUndoable(project.root, "s");
  labelCases(project.root, "s", ["c0"], { label: "pass" });
  expect(() => undo(project.root, "s", action)).toThrow("your last action is now the label");
});

test.for([
  ["the second", ["[12]"], ["pass", "pass", null]],
  ["the second, twice", ["[12]", "[12]"], ["pass", "pass", null]],
  ["the first", ["[01]"], [null, "fail", "fail"]],
  ["both", ["[01]", "[12]"], [null, null, null]],
  ["one that was never applied", ["code"], [null, null, null]],
])("of two rules that overlap, withdrawing %s", ([, withdrawn, labels], { project }) => {
  importing(project, [0, 1, 2]);
  const rule = (matches, label) => labelByRule(project.root, "s", { conditions: { matches }, label });
  rule("[01]", "pass");
  rule("[12]", "fail");
  for (const matches of withdrawn) rule(matches, null);
  expect(Object.values(standing(project)).map((each) => each.label)).toEqual(labels);
});
