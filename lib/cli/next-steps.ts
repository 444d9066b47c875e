/** The lines that end a command's text with what to type next. None if there is nothing to suggest. */
export function nextSteps(commands: readonly string[]): string[] {
  return commands.length === 0 ? [] : [["Next:", ...commands.map((each) => `  rubric ${each}`)].join("\n")];
}
