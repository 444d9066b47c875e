const STATES = {
  hunk: (text) => ({ path: "a.txt", diff: `@@ ... @@\n+DROP ${text}` }),
  message: (text) => ({ message: text, files: "a.txt" }),
};

/** Publishes and commits a rubric "r" of any subject, at threshold 0.5, from four cases of that subject. */
export async function liveWith({ project, judge }, fields, flags = []) {
  const stateOf = STATES[fields.subject] ?? ((code) => ({ code }));
  project.writeRubric("r", fields);
  project.writeSet(
    "r",
    [1, 2].flatMap((number) => [
      { state: stateOf(`assert_text ${number}`), label: "pass" },
      { state: stateOf(`nothing ${number}`), label: "fail" },
    ]),
  );
  await project.rubric("run", "r");
  const published = await project.rubric(
    "publish",
    "r",
    "--variant",
    "first",
    "--threshold",
    "0.5",
    ...flags,
  );
  if (published.code !== 0) throw new Error(published.text);
  project.git("add", "-A");
  project.commit("Publish");
  judge.requests.length = 0;
}
