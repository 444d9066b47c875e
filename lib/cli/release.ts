import { changeRelease, type ReleaseChange } from "@/lib/publishing/release";
import { hasExpired } from "@/lib/rubrics/versions";
import type { CommandOutput } from "./output";
import type { ReleaseFlags } from "./usage/versions";

export function release(
  repo: string,
  rubric: string,
  flags: Pick<ReleaseFlags, Exclude<keyof ReleaseChange, "limits">>,
): CommandOutput {
  const { warnings = [], ...released } = changeRelease(repo, rubric, flags);
  const until = released.expires
    ? `${hasExpired(released) ? ", but expired on" : " until"} ${released.expires}`
    : "";
  const challenge = released.challenge ? ` Its challenge is in ${released.challenge} mode.` : "";
  return {
    json: { rubric, ...released, warnings },
    text: `${rubric} v${released.version} is live in ${released.mode} mode${until}.${challenge}${released.waivers ? " Waivers are allowed." : ""}`,
    warnings: hasExpired(released)
      ? [...warnings, "That release has expired, so it only logs. Put it back in force with --renew."]
      : warnings,
  };
}
