import type { Command, CommandUnknownOpts } from "@commander-js/extra-typings";

/** The headings of `rubric --help`, and their commands, in the order of the work. */
const STAGES = {
  "Start:": ["open", "new", "rules", "init", "census", "judges"],
  "Gather and label cases:": ["import", "cases", "label", "undo", "remove", "rename", "set", "export"],
  "Score and compare wordings:": ["run", "report", "scan", "try", "gates"],
  "Fix a wording:": ["review", "explain", "conventions", "improve", "challenge", "wordings"],
  "Publish:": ["publish", "preview", "release", "versions"],
  "Enforce:": ["install", "doctor", "check", "waive", "risk", "hook"],
  "Monitor:": [
    "verdicts",
    "rejections",
    "dispute",
    "disputes",
    "keep",
    "add-log",
    "verify",
    "audit",
    "scoreboard",
  ],
};

export function groupByStage(program: Command): void {
  const order = Object.values(STAGES).flat();
  // Commander lists headings and commands in the order of this array.
  (program.commands as CommandUnknownOpts[]).sort(
    (a, b) => order.indexOf(a.name()) - order.indexOf(b.name()),
  );
  for (const [heading, names] of Object.entries(STAGES)) {
    for (const command of program.commands) if (names.includes(command.name())) command.helpGroup(heading);
  }
  program.commandsGroup("Help:").helpCommand("help [command]", "show a command's flags and an example");
}
