import { appendFileSync, cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, beforeAll, expect, vi } from "vitest";
import { withEmptyMemory } from "@/tests/support/embedded-judge";
import { newServer, test } from "@/tests/support/fixtures";
import { endless } from "@/tests/support/loopback";
import { openJudge } from "../open-judge";
import { DEFAULT_ENCODER } from "./defaults";
import { modelSource, obtainModelFiles } from "./model-files";

const STATE = {
  path: "app/models/cart.rb",
  code: 'visit cart_path\n\nassert_text "Your cart"\nassert_current_path "/"',
};
const question = (trueWhen, falseWhen = []) => ({ statement: "It is so.", trueWhen, falseWhen });

let realFolder = "";
beforeAll(async () => {
  realFolder = (await obtainModelFiles(modelSource(process.cwd(), DEFAULT_ENCODER.repository), {})).folder;
});
afterEach(() => vi.unstubAllEnvs());

async function judgeBehindHub(project, answer) {
  vi.stubEnv("HF_ENDPOINT", (await newServer(answer)).url);
  vi.stubEnv("RUBRIC_CACHE_DIR", project.path("cache"));
  return openJudge(project.root, "local");
}

test("it says which line each side matched, and holds a criterion to the field that it names", async ({
  project,
}) => {
  const judge = await openJudge(project.root, "local");
  const questions = [
    question(["a heading", "assert_text"], ["assert_current_path"]),
    question(["`path` assert_text"]),
  ];
  const { answers } = await judge.ask({ state: STATE, questions });
  expect(answers[0].matches).toMatchObject([
    { side: true, criterion: "assert_text", field: "code", line: 3 },
    { side: false, field: "code", line: 4 },
  ]);
  expect(answers[1].matches).toMatchObject([{ field: "path" }]);
});

test("a subject with no words is an error, not a score", async ({ project }) => {
  const { answers } = await (await openJudge(project.root, "local")).ask({
    state: { code: "{}" },
    questions: [question([])],
  });
  expect(answers).toEqual([{ error: expect.stringContaining("no words") }]);
});

test("the first use downloads the model with progress, and the second asks for nothing", async ({
  project,
}) => {
  const asked = [];
  const judge = await judgeBehindHub(project, ({ url }) => {
    if (!url.startsWith("/cdn/")) return { status: 307, headers: { location: `/cdn${url}` } };
    asked.push(url);
    return { body: readFileSync(join(realFolder, url.split(`${DEFAULT_ENCODER.revision}/`)[1])) };
  });
  const onDownload = vi.fn();
  await judge.prepare({ onDownload });
  await judge.prepare();
  expect(asked).toHaveLength(3);
  expect(onDownload).toHaveBeenLastCalledWith(expect.objectContaining({ received: 22_972_370 }));
});

test.for([
  [{ body: "something else" }, "checksum"],
  [{ status: 503 }, "HTTP 503"],
  [{ status: 302, headers: { location: "/again" } }, "too many redirects"],
  [{ body: endless() }, "limit of 100 MB"],
])(
  "a failed download keeps nothing and says how to supply a folder (%#)",
  async ([reply, why], { project }) => {
    const judge = await judgeBehindHub(project, () => reply);
    await expect(judge.prepare()).rejects.toThrow(new RegExp(`${why}.*into a folder and name that folder`));
    expect(
      readdirSync(project.root, { recursive: true }).filter((name) => /tokenizer|onnx/.test(name)),
    ).toEqual([]);
  },
);

test("a folder with the same files is the same model", async ({ project }) => {
  cpSync(realFolder, project.path("models/mini"), { recursive: true });
  project.writeJudge({ kind: "local", model: "models/mini" });
  const request = { state: STATE, questions: [question(["assert_text"])] };
  const askFresh = async (name) =>
    withEmptyMemory(await openJudge(project.root, name), project.root).ask(request);
  expect(await askFresh()).toEqual(await askFresh("local"));

  // The name rests on the weights alone, so only a judge that reads this folder can fail.
  cpSync(realFolder, project.path("models/torn"), { recursive: true });
  project.write({ "models/torn/tokenizer.json": "{" });
  project.writeJudge({ kind: "local", model: "models/torn" });
  await expect(askFresh()).rejects.toThrow(/Cannot run the model in .*torn/);
});

test("another encoder runs on ONNX Runtime, under a name of its own", async ({ project }) => {
  cpSync(realFolder, project.path("other"), { recursive: true });
  // A doc string, which changes the file and none of its weights.
  appendFileSync(project.path("other/onnx/model_quantized.onnx"), "\x32\x05other");
  project.writeJudge({ kind: "local", model: "other" });
  const request = { state: STATE, questions: [question(["assert_text"])] };
  const { model, answers } = await (await openJudge(project.root)).ask(request);
  expect(model).toMatch(/^other@/);
  expect(answers).toEqual((await (await openJudge(project.root, "local")).ask(request)).answers);
});

test("broken weights are an error that names the folder", async ({ project }) => {
  cpSync(realFolder, project.path("mini"), { recursive: true });
  project.write({ "mini/onnx/model_quantized.onnx": "broken" });
  project.writeJudge({ kind: "local", model: "mini" });
  await expect(
    (await openJudge(project.root)).ask({ state: STATE, questions: [question([])] }),
  ).rejects.toThrow(/Cannot run the model in .*mini/);
});
