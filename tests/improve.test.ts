import { expect } from "vitest";
import { parse, stringify } from "yaml";
import * as z from "zod";
import { newServer, test } from "./support/fixtures";
import { knowsNamedHelpers, teamSpecs } from "./support/team-specs";

const improve = (project, ...flags) => project.json("improve", "ui", "--variant", "first", ...flags);
const variantsOf = (project) => parse(project.read("rubrics/ui/rubric.yaml")).variants;
const HELD_OUT = ["pass", "fail"].map((label) => ({
  code: `held_out_secret("${label}")`,
  label,
  split: "holdout",
}));

function setUp({ project, judge }, cases = teamSpecs(), ...variants) {
  judge.score = knowsNamedHelpers;
  project.writeRubric("ui", variants.length > 0 ? { variants } : {});
  project.writeSet("ui", [...cases, ...HELD_OUT]);
}

async function chatModel({ project, judge }, answer) {
  const prompts = [];
  const server = await newServer(({ body }) => {
    prompts.push(body.messages[0].content);
    return answer(prompts.length, body);
  });
  const judges = { scripted: judge.settings, writer: { kind: "logprobs", url: server.url, model: "writer" } };
  project.write({ "rubrics/judges.yaml": stringify({ default: "scripted", judges }) });
  return prompts;
}
const saying = (content) => ({ body: { choices: [{ message: { content } }] } });

test("names the helper, saves a variant, and neither sees the holdout nor publishes", async ({
  project,
  judge,
}) => {
  setUp({ project, judge });
  const found = await improve(project);
  expect(found).toMatchObject({
    code: 0,
    stopped: "exhausted",
    requests: judge.requests.length,
    before: { auc: 0.75 },
  });
  expect(found.conventions[0].term).toBe("have_section");
  expect(found.accepted).toMatchObject([
    { variant: "first-improved", parent: "first", figures: { auc: 1, misses: 0 } },
  ]);
  expect(found.rejected).toMatchObject([{ edit: { source: "have_current_path" }, rule: "hardest" }]);
  expect(variantsOf(project)).toMatchObject([{ id: "first" }, { trueWhen: ["It calls have_section"] }]);
  expect(JSON.stringify([found, judge.requests.map(({ body }) => body)])).not.toContain("held_out");
  expect(
    ["versions", "release.yaml", "events.jsonl"].filter((name) => project.has(`rubrics/ui/${name}`)),
  ).toEqual([]);

  expect(await improve(project)).toMatchObject({ requests: 0, accepted: [{ variant: "first-improved" }] });
  expect(variantsOf(project)).toHaveLength(2);
});

test("drops a loophole under passWhen: false, and asks a loser only about the hardest cases", async ({
  project,
  judge,
}) => {
  judge.score = ({ code }, { criteria }) =>
    code.startsWith("risky") && /change(?! with)/.test(criteria?.true) ? 0.9 : 0.2;
  const trueWhen = ["a behavior change with no spec", "a migration"];
  project.writeRubric("ui", {
    passWhen: false,
    variants: [{ id: "first", statement: "It is risky.", trueWhen }],
  });
  project.writeSet(
    "ui",
    Array.from({ length: 40 }, (_, n) =>
      n % 2 ? { code: `risky ${n}`, label: "fail" } : { code: `safe ${n}`, label: "pass" },
    ),
  );
  const { accepted, rejected } = await improve(project);
  expect(accepted).toMatchObject([
    { edit: { kind: "drop-phrase", source: "with no spec" }, figures: { auc: 1 } },
  ]);
  expect(rejected.filter(({ edit }) => edit.from === "a migration")).toHaveLength(1);
  const askedWithout = judge.requests.filter(({ body }) =>
    Object.values(body.questions).some(
      ({ criteria }) => !/migration/.test(criteria?.true) && /no spec/.test(criteria?.true),
    ),
  );
  expect(askedWithout).toHaveLength(14);
});

test("rejects an edit that breaks a pinned case, however much else it fixes", async ({ project, judge }) => {
  const pinned = { id: "kept", code: 'have_section ""', label: "fail", pinned: true };
  setUp({ project, judge }, [...teamSpecs(), pinned], {
    id: "first",
    statement: "It is good.",
    threshold: 0.5,
  });
  const { accepted, rejected } = await improve(project);
  expect(accepted).toEqual([]);
  expect(rejected.find(({ edit }) => edit.source === "have_section")).toMatchObject({
    rule: "pinned",
    reason: expect.stringContaining("kept"),
  });
});

test("borrows a line, but none that quotes a case or is too long", async ({ project, judge }) => {
  const trueWhen = ['It shows "Employees"', "One two three four five six seven", "Team helpers count"];
  setUp(
    { project, judge },
    teamSpecs(),
    { id: "first", statement: "It is good." },
    { id: "other", statement: "Fine.", trueWhen },
  );
  judge.score = ({ code }, { criteria }) =>
    /have_section/.test(code)
      ? /helpers/.test(criteria?.true)
        ? 0.9
        : 0.1
      : knowsNamedHelpers({ code }, {});
  const { accepted, rejected } = await improve(project, "--edit-words", "5");
  expect(accepted).toMatchObject([{ edit: { kind: "borrow", to: trueWhen[2], source: "other" } }]);
  expect(rejected.slice(0, 2).map(({ rule }) => rule)).toEqual(["quote", "words"]);
  expect(JSON.stringify(judge.requests.map(({ body }) => body.questions))).not.toMatch(/Employees|seven/);
  expect((await improve(project, "--max-words", "4")).accepted).toEqual([]);
});

test("rejects a gain that one group carries", async ({ project, judge }) => {
  setUp(
    { project, judge },
    teamSpecs(),
    { id: "first", statement: "It is good." },
    { id: "other", statement: "Fine.", trueWhen: ["lucky"] },
  );
  judge.score = ({ code }, { criteria }) =>
    /lists staff/.test(code) && /lucky/.test(criteria?.true) ? 0.9 : knowsNamedHelpers({ code }, {});
  const { accepted, rejected } = await improve(project);
  expect(accepted).toEqual([]);
  expect(rejected.find(({ edit }) => edit.to === "lucky")).toMatchObject({ rule: "narrow" });
});

test("keeps to its budget, and a dry run asks and saves nothing", async ({ project, judge }) => {
  setUp({ project, judge });
  expect(await improve(project, "--budget", "17")).toMatchObject({ stopped: "budget", requests: 0 });
  expect(await improve(project, "--budget", "35")).toMatchObject({
    stopped: "budget",
    requests: 18,
    accepted: [],
  });
  expect((await improve(project, "--dry-run")).proposals[0].edit.source).toBe("have_section");
  expect([judge.requests.length, variantsOf(project).length]).toEqual([18, 1]);
  expect((await improve(project, "--budget", "18")).accepted).toHaveLength(1);
  expect(judge.requests).toHaveLength(36);
});

test("a chat model is told why its edits failed, and is shown no holdout case", async ({
  project,
  judge,
}) => {
  setUp({ project, judge });
  judge.score = ({ code }, { criteria }) =>
    !/current_path/.test(code) && /heading/.test(criteria?.true) ? 0.9 : 0.1;
  const offer = (to) =>
    saying(`Try this:\n\`\`\`json\n${JSON.stringify([{ side: "trueWhen", from: null, to }])}\n\`\`\``);
  const prompts = await chatModel({ project, judge }, (count) =>
    offer(count === 1 ? "expect(page).to have_section Employees" : "It expects a heading"),
  );
  const { accepted, rejected, requests } = await improve(project, "--rewriter", "writer");
  expect(rejected[0]).toMatchObject({ rule: "quote", edit: { kind: "rewrite" } });
  expect(prompts[1]).toContain(rejected[0].reason);
  expect(accepted).toMatchObject([{ edit: { kind: "rewrite", to: "It expects a heading" } }]);
  expect(prompts[0]).toContain("have_current_path");
  expect(prompts.join()).not.toContain("held_out");
  expect(requests).toBe(judge.requests.length + prompts.length);
});

test("a chat model is held to the wording's lines by a schema, unless its server refuses one", async ({
  project,
  judge,
}) => {
  setUp({ project, judge });
  project.writeRubric("ui", {
    variants: [{ id: "first", statement: "It is so.", trueWhen: ["It has text"] }],
  });
  const edits = [{ side: "trueWhen", from: "It has text", to: "It shows text" }];
  const formats = [];
  await chatModel({ project, judge }, (_count, { response_format }) => {
    formats.push(response_format);
    return response_format ? { status: 400 } : saying(JSON.stringify({ edits }));
  });
  const { accepted, rejected, warnings } = await improve(project, "--rewriter", "writer");
  const schema = z.fromJSONSchema(formats[0].json_schema.schema);
  expect(schema.safeParse({ edits }).success).toBe(true);
  expect(schema.safeParse({ edits: [{ ...edits[0], from: "Another line" }] }).success).toBe(false);
  expect(formats.filter(Boolean)).toHaveLength(1);
  expect([...accepted, ...rejected].map(({ edit }) => edit)).toContainEqual(
    expect.objectContaining(edits[0]),
  );
  expect(warnings.join()).not.toContain("without rewrites");
});

test("a failing chat model is a warning, and a failing judge ends the search", async ({ project, judge }) => {
  setUp({ project, judge });
  await chatModel({ project, judge }, () => ({ status: 404 }));
  expect((await improve(project, "--rewriter", "scripted")).stderr).toContain("logprobs");
  judge.intercept = (_request, count) => (count > 18 ? { status: 402 } : undefined);
  expect(await improve(project, "--rewriter", "writer")).toMatchObject({
    code: 3,
    stopped: "failed",
    accepted: [],
    warnings: [expect.stringContaining("without rewrites")],
  });
});

test("mutants stand in until a real bad case exists, and with neither it says what to do", async ({
  project,
  judge,
}) => {
  setUp(
    { project, judge },
    teamSpecs().filter(({ label }) => label === "pass"),
  );
  expect(await improve(project)).toMatchObject({ code: 2, stderr: expect.stringContaining("--mutants") });
  const mutated = teamSpecs().map((each) =>
    each.label === "fail" ? { ...each, origin: { kind: "mutant" } } : each,
  );
  project.writeSet("ui", mutated);
  expect(await improve(project)).toMatchObject({ restsOnMutants: true, cases: 18, accepted: [{ step: 1 }] });
  project.writeSet("ui", [...mutated, { code: "visit root_path", label: "fail" }]);
  expect(await improve(project)).toMatchObject({ restsOnMutants: false, cases: 13 });
});
