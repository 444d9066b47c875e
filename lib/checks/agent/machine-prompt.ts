import { SENT_BACK } from "./reply";

/** Such as `<task-notification>`. Not any tag: an editor puts `<ide_selection>` before a person's words. */
const MACHINE_TAG =
  /^\s*<(?:[\w-]{0,40}(?:notification|reminder|hook|teammate|agent|scheduled|background)[\w-]{0,40}|channel|tick)[\s>]/i;

/** Agents also send as prompts the end of a background task, and the reason that this hook gave for going on. */
export function isMachinePrompt(prompt: string): boolean {
  return MACHINE_TAG.test(prompt) || prompt.includes(SENT_BACK);
}
