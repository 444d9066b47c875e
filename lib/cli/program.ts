import type { Command } from "@commander-js/extra-typings";
import { isHookPackage } from "./hook-package";
import { addAuditCommands } from "./usage/audit";
import { addCaseCommands } from "./usage/cases";
import { addChallengeCommand } from "./usage/challenge";
import { addCheckCommand } from "./usage/check";
import { addEnforcementCommands } from "./usage/enforcement";
import { addExplainCommand } from "./usage/explain";
import { addExportCommand } from "./usage/export";
import { addHookCommands } from "./usage/hook";
import { addImportCommands } from "./usage/import";
import { addImproveCommands } from "./usage/improve";
import { addInstallCommands } from "./usage/install";
import { addJudgeCommands } from "./usage/judges";
import { addMonitorCommands } from "./usage/monitor";
import { addReportCommand } from "./usage/report";
import { addReviewCommands } from "./usage/review";
import { newProgram } from "./usage/root";
import { addScoreboardCommand } from "./usage/scoreboard";
import { groupByStage } from "./usage/stages";
import { addStartCommands } from "./usage/start";
import { addTuningCommands } from "./usage/tuning";
import { addVersionCommands } from "./usage/versions";
import { addWorkbenchCommands } from "./usage/workbench";

const ending = () => `
Example:
  rubric ${isHookPackage() ? "install git" : "new swallowed-errors"}
  rubric check

Exit codes:
  0 fine, 1 rejected, 2 bad usage, config or input, 3 could not finish`;

export function buildProgram(): Command {
  const program = newProgram().addHelpText("after", ending);
  addWorkbenchCommands(program);
  addStartCommands(program);
  addJudgeCommands(program);
  addImportCommands(program);
  addExportCommand(program);
  addCaseCommands(program);
  addTuningCommands(program);
  addReportCommand(program);
  addReviewCommands(program);
  addVersionCommands(program);
  addCheckCommand(program);
  addEnforcementCommands(program);
  addInstallCommands(program);
  addMonitorCommands(program);
  addScoreboardCommand(program);
  addAuditCommands(program);
  addImproveCommands(program);
  addChallengeCommand(program);
  addHookCommands(program);
  addExplainCommand(program);
  groupByStage(program);
  return program;
}
