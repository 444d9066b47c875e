// `check` and `hook` alone. Every commit waits for them, so they have a smaller bundle than the other commands.
import { runProgram } from "./run-program";
import { addCheckCommand } from "./usage/check";
import { addHookCommands } from "./usage/hook";
import { newProgram } from "./usage/root";

const program = newProgram();
addCheckCommand(program);
addHookCommands(program);
runProgram(program);
