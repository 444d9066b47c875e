import { WEEK_MS, weekStart } from "../../lib/monitor/scoreboard/weeks";

/** A moment early in the week that lies `back` weeks before this one. */
export const weeksAgo = (back, seconds = 0) =>
  new Date(weekStart(Date.now()) - back * WEEK_MS + seconds * 1000).toISOString();

/** The text of a check log. Each entry is a run of its own that judged one test, unless it says otherwise. */
export function checkLog(entries) {
  return entries
    .map(({ back = 1, name, code = name, ...fields }, index) => {
      const line = {
        at: weeksAgo(back, index),
        run: `run-${back}-${index}`,
        trigger: "hook",
        scope: "staged",
        rubric: "ui",
        version: 1,
        mode: "enforce",
        verdict: "pass",
        blocking: false,
        path: `${name}.rb`,
        line: 1,
        headline: name,
        score: 0.5,
        threshold: 0.5,
        model: "scripted",
        state: { path: `${name}.rb`, code },
        ...fields,
      };
      return `${JSON.stringify(line)}\n`;
    })
    .join("");
}
