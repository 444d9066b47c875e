// The floor for a run: the same requests, 16 at a time, with nothing stored.
import { readFileSync } from "node:fs";

const { variants } = JSON.parse(readFileSync("rubrics/big/rubric.yaml", "utf8"));
const questions = Object.fromEntries(
  variants.map(({ statement, trueWhen, falseWhen }, index) => [
    `q${index}`,
    { type: "noul", instructions: statement, criteria: { true: trueWhen[0], false: falseWhen[0] } },
  ]),
);
const lines = readFileSync("labeled-sets/big/cases.jsonl", "utf8").trim().split("\n").values();

async function sender() {
  for (const line of lines) {
    const body = JSON.stringify({ model: "scripted", state: JSON.parse(line).state, questions });
    await (await fetch(`${process.argv[2]}/v1/systemone`, { method: "POST", body })).json();
  }
}
await Promise.all(Array.from({ length: 16 }, sender));
