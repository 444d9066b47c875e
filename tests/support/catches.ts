export const RULE = "A catch block logs the error or throws it again.";

export const catching = (name, body) =>
  `export function ${name}() {\n  try {\n    work();\n  } catch (error) {\n    ${body}\n  }\n}\n`;

const KEPT = ["logger.error(error);", "throw error;", "report(error); throw new Failure();"];

/** Commits a file for each catch block. One in `badEvery` swallows its error. */
export function commitCatches(project, count, badEvery = Number.POSITIVE_INFINITY) {
  const files = Array.from({ length: count }, (_, at) => [
    `src/part${at}.ts`,
    catching(`part${at}`, (at + 1) % badEvery === 0 ? "return null;" : KEPT[at % KEPT.length]),
  ]);
  project.commit("Add the parts", Object.fromEntries(files));
}

export const truthOf = (code) => (code.includes("return null") ? "fail" : "pass");

export async function startRule(project) {
  await project.rubric("new", "errors", "--statement", RULE, "--select", "catch");
  return project.json("import", "specs", "--rubric", "errors");
}

/** Labels the queue's head in rounds of ten, as an agent would. Gives the cases in the order that they came. */
export async function labelRounds(project, rounds, ...flags) {
  const served = [];
  for (let round = 0; round < rounds; round++) {
    const { cases } = await project.json("cases", "errors", "--queue", "--limit", "10");
    for (const label of ["pass", "fail"]) {
      const ids = cases.filter(({ state }) => truthOf(state.code) === label).map(({ id }) => id);
      if (ids.length > 0) await project.rubric("label", "errors", ...ids, label, ...flags);
    }
    served.push(...cases);
  }
  return served;
}
