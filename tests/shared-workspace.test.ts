import { appendFileSync, cpSync, mkdtempSync, rmSync } from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import fc from "fast-check";
import { expect } from "vitest";
import { openDatabase } from "@/db/connection";
import { fileStamp } from "@/lib/base/files/read";
import { writeAtomically } from "@/lib/base/files/write";
import { labelCases } from "@/lib/cases/add-labels";
import { readLabelledCases } from "@/lib/cases/labelled-cases";
import { readScores } from "@/lib/scoring/stores/score-mirror";
import { openRowWriter } from "@/lib/scoring/stores/score-rows";
import { test } from "./support/fixtures";
import { mixedCases } from "./support/project";
import { appOn } from "./support/routes";

const LABELS = "labeled-sets/ui/labels.jsonl";

test("two tabs and three commands at once lose no label, case or score", async ({ project, judge }) => {
  project.writeRubric("ui");
  project.writeSet("ui", mixedCases(40));
  project.write({ "more.csv": "code,label\nassert_text 'more',pass\n" });
  const app = appOn(project);
  let isBusy = true;
  const commands = Promise.all([
    project.rubric("run", "ui", "--record"),
    project.rubric("import", "file", "more.csv", "--set", "ui"),
    project.rubric("label", "ui", "c39", "pass", "--note", "command"),
  ]).finally(() => {
    isBusy = false;
  });
  async function tab(id) {
    const notes = [];
    while (isBusy) {
      const note = `${id} ${notes.length}`;
      expect(
        (await app("POST", "sets/[name]/labels", { body: { case: id, label: "fail", note } })).status,
      ).toBe(200);
      notes.push(note);
      await pause(10);
    }
    return notes;
  }
  const [done, ...notes] = await Promise.all([commands, tab("c0"), tab("c2")]);
  expect(done.map(({ code }) => code)).toEqual([0, 0, 0]);
  expect(
    project
      .lines(LABELS)
      .flatMap(({ note }) => note ?? [])
      .sort(),
  ).toEqual([...notes.flat(), "command"].sort());
  expect(readLabelledCases(project.root, ["ui"]).filter(({ row }) => row.label)).toHaveLength(41);
  await project.rubric("run", "ui");
  expect(judge.requests).toHaveLength(41);
});

test("a switch of branch shows at once, and a save from before it is a conflict", async ({
  project,
  judge: _judge,
}) => {
  const app = appOn(project);
  const view = async () => (await app("GET", "rubrics/[name]")).body;
  const stamp = async () => (await app("GET", "changes")).body.stamp;
  function commitAll(statement, count) {
    project.writeRubric("ui", { variants: [{ id: "first", statement }] });
    project.writeSet("ui", mixedCases(count));
    project.git("add", "--all");
    project.commit(statement);
  }
  project.commit("Nothing yet");
  project.git("branch", "empty");
  commitAll("On main.", 4);
  const [onMain, firstStamp] = [await view(), await stamp()];
  project.git("switch", "-qc", "other");
  commitAll("On other.", 2);

  expect(await stamp()).not.toBe(firstStamp);
  const { rubric, revision } = onMain;
  const save = (title, basis) =>
    app("PUT", "rubrics/[name]", { body: { rubric: { ...rubric, title }, revision: basis } });
  expect((await save("Late", revision)).status).toBe(409);
  expect((await app("POST", "sets/[name]/labels", { body: { case: "c3", label: "pass" } })).status).toBe(404);
  project.git("switch", "-q", "empty");
  expect((await save("Late", revision)).status).toBe(404);
  expect(project.git("status", "--porcelain")).toBe("");

  project.git("switch", "-q", "main");
  expect(await view()).toEqual(onMain);
  const tabs = await Promise.all([save("One", revision), save("Two", revision)]);
  expect(tabs.map(({ status }) => status).sort()).toEqual([200, 409]);
});

test("a file that git changes between a read and a write is not overwritten", ({ project }) => {
  project.write({ [LABELS]: "read\n" });
  const stamp = fileStamp(project.path(LABELS));
  project.write({ [LABELS]: "checked out\n" });
  expect(() => writeAtomically(project.path(LABELS), "read\nadded\n", stamp)).toThrow("changed on disk");
  expect(project.read(LABELS)).toBe("checked out\n");
});

const seeded = { seed: 8, numRuns: 25 };
const upTo = (max) => fc.nat({ max });

function outcomeOf(read) {
  try {
    return read();
  } catch (error) {
    return error.message;
  }
}

test("the labels in memory equal a fresh reading after any series of edits", ({ project }) => {
  const event = fc.record({
    case: upTo(3).map((index) => `c${index}`),
    label: fc.constantFrom("pass", "fail", null),
    source: fc.constantFrom("person", "file"),
    pinned: fc.boolean(),
    at: upTo(2).map((day) => `2026-01-0${day + 1}T10:00:00Z`),
  });
  const append = (text, name = LABELS) => appendFileSync(project.path(name), text);
  const rewrite = (edit, name = LABELS) => project.write({ [name]: edit(project.read(name)) });
  const edits = {
    append: (line) => append(`${line}\n`),
    appendUnended: (line) => append(line),
    appendToSecond: (line) => append(`${line}\n`, "labeled-sets/second/labels.jsonl"),
    label: (line) =>
      outcomeOf(() => labelCases(project.root, "ui", [JSON.parse(line).case], { label: "fail" })),
    flipInPlace: () =>
      rewrite((text) => text.replace(/pass|fail/, (word) => (word === "pass" ? "fail" : "pass"))),
    dropFirst: () => rewrite((text) => text.replace(/^.*\n/, "")),
    dropLast: () => rewrite((text) => text.replace(/.*\n?$/, "")),
    repeatAll: () => rewrite((text) => text + text),
    reverseCases: () =>
      rewrite((text) => text.split("\n").reverse().join("\n"), "labeled-sets/ui/cases.jsonl"),
    deleteLocal: () => rmSync(project.path(".rubric"), { recursive: true, force: true }),
  };
  const step = fc.tuple(fc.constantFrom(...Object.keys(edits)), event);
  const read = (root) => outcomeOf(() => readLabelledCases(root, ["ui", "second"]));
  fc.assert(
    fc.property(fc.array(step, { minLength: 8 }), (steps) => {
      project.writeSet(
        "ui",
        mixedCases(4).map((each) => ({ ...each, split: "holdout" })),
      );
      project.writeSet("second", mixedCases(1));
      for (const [edit, line] of steps) {
        read(project.root);
        edits[edit](JSON.stringify(line));
        const copy = mkdtempSync(project.path("copy-"));
        cpSync(project.path("labeled-sets"), `${copy}/labeled-sets`, { recursive: true });
        expect(read(project.root)).toEqual(read(copy));
      }
    }),
    seeded,
  );
});

test("the scores in memory equal the table after any series of answers, models and deletions", ({
  project,
}) => {
  const answer = fc.record({
    question: fc.constantFrom("q1", "q2"),
    state: fc.constantFrom("s1", "s2"),
    repeat: upTo(1),
    score: upTo(10).map((tenths) => tenths / 10),
    model: fc.constantFrom("old", "new"),
  });
  const step = fc.tuple(fc.array(answer, { maxLength: 4 }), fc.subarray(["q1", "q2"]), fc.noBias(upTo(11)));
  const flatten = (read) =>
    [...read].flatMap(([question, models]) =>
      [...models].flatMap(([model, states]) =>
        [...states].flatMap(([state, repeats]) =>
          repeats.flatMap((score, repeat) =>
            score === undefined ? [] : [question, model, state, repeat, score].join(),
          ),
        ),
      ),
    );
  fc.assert(
    fc.property(fc.array(step, { minLength: 6 }), (steps) => {
      for (const [answers, questions, luck] of steps) {
        if (luck === 0) rmSync(project.path(".rubric"), { recursive: true, force: true });
        for (const each of answers)
          openRowWriter(project.root).saveReply("j", each.model, 1, [{ judge: "j", ...each }]);
        const rows = openDatabase(project.root)
          .$client.prepare("select question, model, state, repeat, score from scores")
          .raw()
          .all();
        const stored = rows.filter(([question]) => questions.includes(question)).map(String);
        expect(flatten(readScores(project.root, "j", questions)).sort()).toEqual(stored.sort());
      }
    }),
    seeded,
  );
});
