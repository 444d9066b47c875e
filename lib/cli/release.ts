import { changeRelease } from "@/lib/rubrics/release";
import type { Release } from "@/lib/rubrics/version-schema";
import type { Outcome } from "./output";

export function release(repo: string, rubric: string, flags: Partial<Release>): Outcome {
  const released = changeRelease(repo, rubric, flags);
  const until = released.expires ? ` until ${released.expires}` : "";
  return {
    json: { rubric, ...released },
    text: `${rubric} v${released.version} is live in ${released.mode} mode${until}.`,
  };
}
