import { stringify as toCsv } from "csv-stringify/sync";
import fc from "fast-check";
import { expect, test } from "vitest";
import { stringify as toYaml } from "yaml";
import * as z from "zod";
import { editYaml } from "@/lib/base/files/edit-yaml";
import { jsonLines } from "@/lib/base/files/jsonl";
import { parseYaml } from "@/lib/base/files/yaml";
import { splitPatch } from "@/lib/base/git/patch";
import { splitGroups } from "@/lib/cases/split";
import { readTable } from "@/lib/importers/files/read-table";
import { rubricSchema } from "@/lib/rubrics/rubric-schema";
import { parseVersion } from "@/lib/rubrics/versions";
import { extractSubjects } from "@/lib/subjects/extract-subjects";

const seeded = { seed: 8, numRuns: 300 };
const textOf = (...pieces) => fc.string({ unit: fc.constantFrom(...pieces), maxLength: 25, size: "max" });
const PUNCTUATION = [..."\"',;|\t\n:#-[]{}&*!?<>\\ ", "😀", "é", "a", "1", "null"];
const table = (name, text) => readTable({ name, content: Buffer.from(text), map: {} });

test("any text is read, or refused as input with the file's name", () => {
  const readers = [
    (text) => parseYaml(text, "place", rubricSchema),
    (text) => parseVersion(text, "place"),
    (text) => [...jsonLines(Buffer.from(text), "place")],
    ...["csv", "json", "jsonl"].map((ending) => (text) => table(`place.${ending}`, text)),
  ];
  fc.assert(
    fc.property(textOf(...PUNCTUATION, "code", "\r", "\0", "<<<<<<< ", "---"), (text) => {
      for (const read of readers) {
        try {
          read(text);
        } catch (error) {
          expect(error).toMatchObject({ code: "input", message: expect.stringMatching(/^place/) });
        }
      }
    }),
    seeded,
  );
});

test("every cell comes back from CSV and JSONL as it was written", () => {
  const row = fc.record({
    code: textOf(...PUNCTUATION).map((text) => `x${text}`),
    note: textOf(...PUNCTUATION),
  });
  const rowsOf = ({ rows }) =>
    rows.map(({ cells }) => Object.fromEntries(["code", "note"].map((key) => [key, cells.get(key)])));
  fc.assert(
    fc.property(
      fc.array(row, { minLength: 1 }),
      fc.constantFrom(",", ";", "\t"),
      fc.boolean(),
      (rows, delimiter, isWindows) => {
        const saved = (text) => (isWindows ? `\uFEFF${text.replaceAll("\n", "\r\n")}` : text);
        expect(rowsOf(table("a.csv", saved(toCsv(rows, { header: true, delimiter }))))).toEqual(rows);
        expect(rowsOf(table("a.jsonl", saved(rows.map((each) => JSON.stringify(each)).join("\n"))))).toEqual(
          rows,
        );
      },
    ),
    seeded,
  );
});

test("an edit of YAML reads back as the new value, under the same comment", () => {
  // Wordings are trimmed before they are saved, and a repair message ends with a line break or without.
  const words = textOf(...PUNCTUATION).map((text) => text.trim());
  const repair = fc.tuple(words, fc.constantFrom("", "\n")).map(([text, end]) => `x${text}${end}`);
  const value = fc.record({ repair, trueWhen: fc.array(words, { maxLength: 3 }) });
  fc.assert(
    fc.property(value, value, (before, after) => {
      const edited = editYaml(`# Why.\n${toYaml(before)}`, before, after);
      expect([edited.split("\n")[0], parseYaml(edited, "a", z.unknown())]).toEqual(["# Why.", after]);
    }),
    seeded,
  );
});

test("a patch's parts join back into it", () => {
  const patches = textOf("diff --git a/x b/x", "\n", "\r", "+++ b/y", "@@ ", "+");
  fc.assert(
    fc.property(
      patches,
      (patch) =>
        splitPatch(patch)
          .map(({ text }) => text)
          .join("") === patch,
    ),
    seeded,
  );
});

test("any source gives subjects that lie inside it, the same with CRLF", async () => {
  const sources = textOf(
    'it "a" do\n',
    "end\n",
    'test("a", () => {\n',
    "});\n",
    "# why\n",
    "// why\n",
    "def test_a():\n",
    "  x\n",
    "'",
    "😀",
  );
  await fc.assert(
    fc.asyncProperty(
      sources,
      fc.constantFrom("a.rb", "a.ts", "a.py", "a.go"),
      fc.constantFrom("test", "comment"),
      async (source, path, kind) => {
        const extraction = await extractSubjects({ subject: kind }, path, source);
        expect(await extractSubjects({ subject: kind }, path, source.replaceAll("\n", "\r\n"))).toEqual(
          extraction,
        );
        for (const { line, endLine } of extraction.subjects)
          expect(line >= 1 && line <= endLine && endLine <= source.split("\n").length).toBe(true);
      },
    ),
    seeded,
  );
});

test("a group's split depends on its own members alone, in any order, and a pin means tune", () => {
  const member = fc.record({
    group: fc.constantFrom(..."abcdef"),
    split: fc.constantFrom(undefined, "tune", "holdout"),
    pinned: fc.boolean(),
  });
  fc.assert(
    fc.property(fc.array(member), (members) => {
      for (const { group, pinned } of members) {
        const own = members.filter((each) => each.group === group).reverse();
        expect(splitGroups(members)(group)).toBe(pinned ? "tune" : splitGroups(own)(group));
      }
    }),
    seeded,
  );
  const splitOf = splitGroups([]);
  const held = Array.from({ length: 3000 }, (_, index) => splitOf(`spec/${index}`)).filter(
    (split) => split === "holdout",
  );
  expect(held.length / 3000).toBeCloseTo(1 / 3, 1);
});
