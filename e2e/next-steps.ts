// The control that leads on from each page: a button by its name, or a link by its name and where it goes.
const IMPORT = { name: "Import cases", to: "/import" };
const CALIBRATE = { name: "Go to Calibrate", to: "/rubrics/[name]" };
const PUBLISH = { name: "Publish a version", to: "/rubrics/[name]/versions" };
const HOOKS = { name: "See the version and its hooks", to: "/rubrics/[name]/versions" };

export const WHEN_EMPTY = {
  "/": { name: "Make it a check" },
  "/import": { name: "Preview" },
  "/judges": { name: "Test" },
  "/new": { name: "Create, and start labelling" },
  "/rubrics/[name]": IMPORT,
  "/rubrics/[name]/figures": CALIBRATE,
  "/rubrics/[name]/improve": { name: "Label and score some", to: "/rubrics/[name]" },
  "/rubrics/[name]/monitor": HOOKS,
  "/rubrics/[name]/monitor/audit": PUBLISH,
  "/rubrics/[name]/monitor/challenge": { name: "Write a challenge" },
  "/rubrics/[name]/monitor/disputes": PUBLISH,
  "/rubrics/[name]/monitor/drift": PUBLISH,
  "/rubrics/[name]/monitor/scoreboard": HOOKS,
  "/rubrics/[name]/review": IMPORT,
  "/rubrics/[name]/scan": { name: "Scan" },
  "/rubrics/[name]/versions": { name: "Publish" },
  "/sets/[name]": IMPORT,
  "/sets/[name]/cases": IMPORT,
  "/sets/[name]/rules": IMPORT,
  "/sets/[name]/summary": IMPORT,
};

export const WITH_GATES_ALONE = {
  "/rubrics/[name]": { name: "Import PRs", to: "/import" },
  "/rubrics/[name]/figures": CALIBRATE,
  "/rubrics/[name]/improve": CALIBRATE,
  "/rubrics/[name]/monitor": HOOKS,
  "/rubrics/[name]/monitor/audit": { name: "See the verdicts", to: "/rubrics/[name]/monitor" },
  "/rubrics/[name]/monitor/challenge": CALIBRATE,
  "/rubrics/[name]/monitor/disputes": { name: "See the verdicts", to: "/rubrics/[name]/monitor" },
  "/rubrics/[name]/monitor/drift": { name: "Verify" },
  "/rubrics/[name]/monitor/scoreboard": HOOKS,
  "/rubrics/[name]/review": CALIBRATE,
  "/rubrics/[name]/scan": CALIBRATE,
  "/rubrics/[name]/versions": { name: "Run doctor" },
};
