import { groupBy } from "@/lib/group-by";
import { readDisputes } from "@/lib/monitor/disputes/disputes";
import { rubricsNamed } from "@/lib/monitor/rubrics-named";
import { type Rejection, readRejections } from "@/lib/monitor/verdicts/rejections";
import { readVersion } from "@/lib/rubrics/versions";
import type { Outcome } from "./output";

function repairOf(repo: string, { rubric, version, gate }: Rejection): string {
  const { repair, gates } = readVersion(repo, rubric, version);
  const own = gates.find(({ kind }) => kind === gate)?.repair;
  return (typeof own === "string" ? own : repair).trim();
}

/** A rejection that a person has found wrong is no constraint. */
async function standing(repo: string, rubric: string): Promise<Rejection[]> {
  const wrong = new Set(
    (await readDisputes(repo, rubric)).flatMap((dispute) =>
      dispute.label === "pass" && dispute.stage !== "recorded" ? dispute.case : [],
    ),
  );
  return (await readRejections(repo, rubric)).filter((each) => !wrong.has(each.case ?? ""));
}

export async function rejections(
  repo: string,
  rubric: string | undefined,
  flags: { days: number; limit: number },
): Promise<Outcome> {
  const all = await Promise.all(rubricsNamed(repo, rubric).map((name) => standing(repo, name)));
  const recent = all
    .flat()
    .filter(({ at }) => Date.now() - Date.parse(at) <= flags.days * 86_400_000)
    .sort((a, b) => Date.parse(b.at) - Date.parse(a.at))
    .slice(0, flags.limit)
    .map((each) => ({ ...each, repair: repairOf(repo, each) }));
  const constraints = [...groupBy(recent, ({ repair }) => repair)].map(([repair, same]) =>
    [
      `- ${repair.replaceAll("\n", "\n  ")}`,
      ...same.map(({ place, headline }) => `  Rejected: ${place}  ${headline}`),
    ].join("\n"),
  );
  return {
    json: { rejections: recent },
    text:
      recent.length > 0
        ? ["Recent work was rejected for these reasons. Do not repeat them:", ...constraints].join("\n")
        : `Nothing was rejected in the last ${flags.days} days.`,
  };
}
