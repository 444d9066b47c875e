import { expect } from "vitest";
import { readLabelledCases } from "@/lib/cases/labelled-cases";
import { PRESET_NAMES } from "@/lib/judges/presets";
import { newServer, test } from "./support/fixtures";
import { never } from "./support/loopback";

const FILE = "rubrics/judges.yaml";
const defaultOf = async (project) =>
  (await project.json("judges")).judges.find(({ isDefault }) => isDefault).name;

test("adding a judge keeps the file's comments and its default, unless it is asked to be that", async ({
  project,
}) => {
  const url = "http://127.0.0.1:9/v1";
  await project.rubric("judges", "add", "first", "--kind", "logprobs", "--url", url, "--model", "m");
  expect(await defaultOf(project)).toBe("local");
  project.write({ [FILE]: `# Ask the platform team.\n${project.read(FILE)}` });
  for (const name of PRESET_NAMES)
    expect(await project.rubric("judges", "add", name, "--model", "m")).toMatchObject({ code: 0 });
  await project.rubric("judges", "add", "last", "--preset", "openai", "--key-env", "MY_KEY", "--default");
  const { judges } = await project.json("judges");
  expect(judges[0]).toMatchObject({
    name: "last",
    isDefault: true,
    url: "https://api.openai.com/v1",
    apiKeyEnv: "MY_KEY",
  });
  expect(judges.find(({ name }) => name === "first")).toMatchObject({ kind: "logprobs", url, model: "m" });
  expect(project.read(FILE)).toContain("# Ask the platform team.");
});

test("a judge with a fault, a key or a taken name is refused, and the file stays", async ({ project }) => {
  await project.rubric("judges", "add", "jev");
  const before = project.read(FILE);
  const key = `ghp_${"aB3dE6gH9".repeat(4)}`;
  for (const [flags, message] of [
    [["jev"], "already has"],
    [["mine"], "--preset"],
    [["ollama"], "model"],
    [["mine", "--kind", "logprobs", "--url", "localhost:8080", "--model", "m"], "must be a URL"],
    [["openai", "--key-env", key], "looks like a key"],
    [["a/b", "--preset", "jev"], "usable name"],
  ]) {
    const { code, text } = await project.rubric("judges", "add", ...flags);
    expect([code, text], flags.join(" ")).toEqual([2, expect.stringContaining(message)]);
    expect(text).not.toContain(key);
  }
  expect(project.read(FILE)).toBe(before);
});

test("--find names the model servers among some ports, and nothing else", async ({ project }) => {
  const asked = [];
  const servers = [
    await newServer(({ method, url }) => {
      asked.push(`${method} ${url}`);
      return { body: { data: [{ id: "small.gguf", owned_by: "llamacpp" }] } };
    }),
    await newServer(() => ({ body: { data: null } })),
    await newServer(() => ({ body: "<html>A shop</html>" })),
    await newServer(never),
  ];
  const ports = servers.map(({ url }) => new URL(url).port);
  expect((await project.json("judges", "--find", ...ports)).servers).toEqual([
    { preset: "llama.cpp", url: `${servers[0].url}/v1`, models: ["small.gguf"] },
    { preset: null, url: `${servers[1].url}/v1`, models: [] },
  ]);
  expect([asked, project.has(FILE)]).toEqual([["GET /v1/models"], false]);
  expect((await project.rubric("judges", "--find", ports[2])).stdout).toContain("No model server answers");
});

test("the exam tells a judge that reads a negation from one that does not, with time and cost", async ({
  project,
  judge,
}) => {
  project.writeJudge({ ...judge.settings, pricePerMillionTokens: 2 });
  const good = readLabelledCases(".", ["visible-assertions"]).filter(({ row }) => row.label === "pass");
  judge.score = ({ code }) => (good.some(({ state }) => state.code === code) ? 0.9 : 0.1);
  const { results, model } = await project.json("judges", "--exam", "scripted");
  const each = { cases: 24, errors: 0, costPerCase: 0.0002, msPerCase: expect.any(Number) };
  expect([model, results]).toEqual([
    "scripted-1",
    [
      { kind: "matching", auc: 1, ...each },
      { kind: "negation", auc: 0, ...each },
      { kind: "reasoning", auc: 0.5, ...each },
    ],
  ]);
  judge.intercept = () => ({ status: 400, body: { error: "No." } });
  expect(await project.rubric("judges", "--exam")).toMatchObject({
    code: 3,
    stderr: expect.stringContaining("scored no case"),
  });
});
