import { expect } from "vitest";
import { parse, stringify } from "yaml";
import { commitCatches, truthOf } from "./support/catches";
import { test } from "./support/fixtures";

const SKILL = ".claude/skills/rubric-workbench/SKILL.md";

test("the guide is installed and removed, checks no commit, and is left alone once it is made one's own", async ({
  project,
}) => {
  expect(await project.json("install", "skill")).toMatchObject({
    code: 0,
    installed: true,
    changed: [SKILL],
  });
  const guide = project.read(SKILL);
  expect(parse(guide.split("---")[1])).toEqual({ name: "rubric-workbench", description: expect.any(String) });
  expect((await project.json("install", "skill")).changed).toEqual([]);
  expect((await project.rubric("install")).stdout).toContain('installed. Run "rubric install git"');
  await project.rubric("install", "skill", "--remove");
  expect(project.has(".claude/skills/rubric-workbench")).toBe(false);

  project.write({ [SKILL]: "Ours.\n" });
  for (const flags of [[], ["--remove"]])
    expect(await project.rubric("install", "skill", ...flags)).toMatchObject({ code: 2 });
  expect(project.read(SKILL)).toBe("Ours.\n");
});

test("the guide's own commands and variants lead to a report on a model's labels", async ({
  project,
  judge: _judge,
}) => {
  commitCatches(project, 30, 2);
  await project.rubric("install", "skill");
  let cases = [];
  for (const [, language, block] of project
    .read(SKILL)
    .matchAll(/```(\w+)\n([^`]*(?:`[^`\n]+`[^`]*)*)```/g)) {
    if (language === "yaml") {
      const draft = parse(project.read("rubrics/NAME/rubric.yaml"));
      project.write({
        "rubrics/NAME/rubric.yaml": stringify({ ...draft, variants: [...draft.variants, ...parse(block)] }),
      });
      continue;
    }
    for (const line of block.trim().split(/\n */)) {
      const idsFor = (label) =>
        cases
          .filter(({ state }) => truthOf(state.code) === label)
          .map(({ id }) => id)
          .join(" ");
      const filled = line
        .replace(/(ID )+(pass|fail)/, (_, __, label) => `${idsFor(label)} ${label}`)
        .replace("--variant ID", "--variant calls")
        .replace("FILE", "src/part0.ts");
      const result = await project.json(
        ...filled
          .match(/"[^"]*"|\S+/g)
          .slice(1)
          .map((word) => word.replaceAll('"', "")),
      );
      expect(result.code, `${line}\n${result.stderr}`).toBe(0);
      if (line.includes("--queue")) ({ cases } = result);
    }
  }
  expect((await project.rubric("report", "NAME")).stdout).toMatch(
    /^calls catches (\d) of \1 [\s\S]*7 model-labelled/,
  );
  expect(project.has("rubrics/NAME/release.yaml")).toBe(false);
});
