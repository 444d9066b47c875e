import { expect } from "vitest";
import { goLive, test } from "./support/fixtures";
import { testFile, thinTest } from "./support/project";

const CARD = "rubrics/ui/README.md";
const publishAt = (project, threshold) =>
  project.rubric("publish", "ui", "--variant", "first", "--threshold", threshold);
const thresholds = async (project) =>
  (await project.json("versions", "ui")).versions.map(({ version, threshold, renumberedFrom }) => [
    version,
    threshold,
    renumberedFrom,
  ]);

function commitAll(project, message) {
  project.git("add", "-A");
  project.commit(message);
}

test("the card says what is live and what changed, keeps text as text, and the bulky files are marked", async ({
  project,
  judge,
}) => {
  await goLive({ project, judge }, "ui", { title: "Tests see ``` <b>text</b>" });
  expect(project.read(CARD)).toMatch(
    /````text\nTests see ``` <b>text<\/b>\n````.*Mode: enforce.*The test asserts visible text.*0\.5\d* or more.*Tuned on \| 2 of 2 \| 0 of 2.*first version/s,
  );
  await publishAt(project, "0.05");
  await project.rubric("release", "ui", "--mode", "warn");
  expect(project.read(CARD)).toMatch(
    /Live: \[v2\].*Mode: warn.*Tuned on \| 0 of 2.*since v1\n\n- Passes: `at 0\.05.*0 fixed and 2 broken/s,
  );
  const isGenerated = (path) => project.git("check-attr", "linguist-generated", path).endsWith(": set");
  const paths = [
    "rubrics/ui/versions/v2.json",
    "labeled-sets/ui/cases.jsonl",
    CARD,
    "rubrics/ui/release.yaml",
    "rubrics/ui/waivers.jsonl",
  ];
  expect(paths.map(isGenerated)).toEqual([true, true, false, false, false]);

  project.write({ [CARD]: "Our own notes\n" });
  expect((await publishAt(project, "0.5")).stderr).toContain("someone's own");
  expect(project.read(CARD)).toBe("Our own notes\n");
});

test.for([
  [
    ["0.4"],
    [
      [3, 0.4, 2],
      [2, 0.7, undefined],
      [1, 0.5, undefined],
    ],
  ],
  [
    ["0.4", "0.3"],
    [
      [4, 0.4, 2],
      [3, 0.3, undefined],
      [2, 0.7, undefined],
      [1, 0.5, undefined],
    ],
  ],
])(
  "two branches that both made v2 are merged with nothing lost (%#)",
  async ([theirs, expected], { project, judge }) => {
    await goLive({ project, judge });
    commitAll(project, "v1");
    project.git("switch", "-qc", "theirs");
    for (const threshold of theirs) await publishAt(project, threshold);
    commitAll(project, "Theirs");
    project.git("switch", "-q", "main");
    await publishAt(project, "0.7");
    commitAll(project, "Ours");
    expect(() => project.git("merge", "theirs")).toThrow();
    expect((await project.rubric("check")).stderr).toContain("rubric versions ui --resolve");

    expect(await project.json("versions", "ui", "--resolve")).toMatchObject({
      code: 0,
      live: 2,
      unresolved: [],
    });
    project.commit("Merge");
    expect(project.git("status", "--porcelain")).toBe("");
    expect(await thresholds(project)).toEqual(expected);
    expect(project.read(CARD)).toMatch(/Live: \[v2\].*0\.7/s);
    expect(await project.json("verify", "--offline")).toMatchObject({ code: 0 });
    expect(await project.json("versions", "ui", "--resolve")).toMatchObject({ renumbered: [] });
  },
);

test.for([
  [[], ["--waivers", "off"], { mode: "enforce" }, "turned waivers off, and that now holds"],
  [["--mode", "warn"], ["--mode", "shadow", "--waivers", "off"], { mode: "warn" }, '"shadow", but yours'],
])(
  "resolving keeps what only the other branch set (%#)",
  async ([ours, theirs, kept, said], { project, judge }) => {
    await goLive({ project, judge });
    await project.rubric("release", "ui", "--waivers", "allow");
    commitAll(project, "v1");
    for (const [branch, threshold, flags] of [
      ["theirs", "0.4", theirs],
      ["ours", "0.7", ours],
    ]) {
      project.git("switch", "-qc", branch, "main");
      await publishAt(project, threshold);
      await project.rubric("release", "ui", ...flags);
      commitAll(project, branch);
    }
    expect(() => project.git("merge", "theirs")).toThrow();
    expect((await project.rubric("versions", "ui", "--resolve")).stderr).toContain(said);
    const { release } = await project.json("versions", "ui");
    expect(release).toMatchObject({ version: 2, ...kept });
    expect(release.waivers).toBeUndefined();
  },
);

test("the card counts a disputed verdict that the next version fixes", async ({ project, judge }) => {
  await goLive({ project, judge });
  project.stage({ "test/cart_test.rb": testFile(thinTest("redirects")) });
  await project.rubric("check");
  const disputed = await project.json("dispute", "--why", "It tests a redirect.");
  await project.rubric("disputes", "--confirm", disputed.case);
  await project.rubric("run", "ui");
  await publishAt(project, "0.05");
  expect(project.read(CARD)).toContain("1 fixed and 2 broken");
});

test("a version under another's number is named, cannot be released, and is renumbered", async ({
  project,
  judge,
}) => {
  await goLive({ project, judge });
  project.write({ "rubrics/ui/versions/v2.json": project.read("rubrics/ui/versions/v1.json") });
  expect(await project.json("versions", "ui")).toMatchObject({
    code: 2,
    versions: [{ version: 1 }],
    stderr: expect.stringContaining("v2.json holds v1"),
  });
  expect((await project.rubric("release", "ui", "--version", "2")).code).toBe(2);
  await project.rubric("versions", "ui", "--resolve");
  expect(await thresholds(project)).toEqual([
    [2, 0.5, 1],
    [1, 0.5, undefined],
  ]);
});
