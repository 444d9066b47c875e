import * as z from "zod";
import { groupBy } from "@/lib/base/group-by";
import { plural } from "@/lib/base/text/format";
import { eventSchema, readEventsOfKind } from "@/lib/rubrics/events";
import { readVersionHistory } from "@/lib/rubrics/version-history";
import { type Mode, modeSchema, type Release } from "@/lib/rubrics/version-schema";
import { readWaivers, waiversPath } from "@/lib/rubrics/waivers";
import { readDisputes } from "../disputes/disputes";
import { logCompleteSince, readLog } from "../verdicts/read-log";
import { type Alert, alertsOf } from "./alerts";
import { type Fact, readFacts } from "./facts";
import { type Tally, tally } from "./tally";
import { WEEK_MS, weekName, weekStart } from "./weeks";

export interface Week {
  week: string;
  /** Its Monday. */
  start: string;
  /** False when the bounded log may have dropped some of it. */
  covered: boolean;
  total: Tally;
  versions: (Tally & { version: number })[];
  /** What went live in it. */
  released: { version: number; mode: Mode; at: string }[];
}

export interface Scoreboard {
  rubric: string;
  release: Release | null;
  /** Oldest first. The last is the week in progress. */
  weeks: Week[];
  alerts: Alert[];
  /** `waiting` ones need a person to confirm or overrule them. */
  disputes: { waiting: number; stalled: number };
  /** Given in these weeks, by anyone: they are read from the repository, not from this machine's log. */
  waivers: number;
  /** What the figures leave out. */
  notes: string[];
}

const releasedSchema = eventSchema.extend({
  kind: z.literal("released"),
  version: z.int(),
  mode: modeSchema,
});

/** A renewal or a new limit is also a release, but puts nothing new live. */
function readReleases(repo: string, rubric: string): Week["released"] {
  return readEventsOfKind(repo, rubric, releasedSchema)
    .filter(
      ({ version, mode }, index, all) => version !== all[index - 1]?.version || mode !== all[index - 1]?.mode,
    )
    .map(({ version, mode, at }) => ({ version, mode, at }));
}

function byVersion(facts: readonly Fact[]): Week["versions"] {
  return [...groupBy(facts, ({ logged }) => logged.version)]
    .map(([version, own]) => ({ version, ...tally(own) }))
    .sort((a, b) => a.version - b.version);
}

function notesOn(weeks: readonly Week[], unreadable: number): string[] {
  const lastCut = weeks.findLast(({ covered }) => !covered);
  return [
    lastCut && `The log is bounded, and may no longer hold every check of ${lastCut.week} and before.`,
    unreadable > 0 && `Lines of the log that could not be read, and count nowhere: ${unreadable}.`,
  ].flatMap((note) => note || []);
}

/** The last `count` weeks, less those from before the rubric was first live. */
export async function readScoreboard(repo: string, rubric: string, count: number): Promise<Scoreboard> {
  const { release } = readVersionHistory(repo, rubric);
  const disputes = await readDisputes(repo, rubric);
  const weekOf = (at: string) => weekStart(Date.parse(at));
  const facts = groupBy(await readFacts(repo, rubric, disputes), ({ logged }) => weekOf(logged.at));
  const releases = groupBy(readReleases(repo, rubric), ({ at }) => weekOf(at));
  const completeSince = logCompleteSince(repo);
  const current = weekStart(Date.now());
  const first = Math.min(current, ...facts.keys(), ...[...releases.keys()].filter(Number.isFinite));

  // Alerts need last week even when only this one is shown.
  const weeks = Array.from({ length: Math.max(count, 2) }, (_, back) => current - back * WEEK_MS)
    .filter((start) => start >= first)
    .reverse()
    .map((start) => ({
      week: weekName(start),
      start: new Date(start).toISOString().slice(0, 10),
      covered: start >= completeSince,
      total: tally(facts.get(start) ?? []),
      versions: byVersion(facts.get(start) ?? []),
      released: releases.get(start) ?? [],
    }));
  const shown = weeks.slice(-count);
  const stalled = disputes.filter((dispute) => dispute.stalled).length;
  const waiting = disputes.filter(({ stage, overruled }) => stage === "recorded" && !overruled).length;
  const given = readWaivers(repo, rubric)
    .filter(({ revoked }) => !revoked)
    .filter(({ at = "" }) => !(weekOf(at) < current - (count - 1) * WEEK_MS));
  // One that was restored stands in the file twice.
  const waivers = new Set(given.map(({ version, subject, at }) => `${version} ${subject} ${at}`)).size;
  return {
    rubric,
    release,
    weeks: shown,
    alerts: release ? alertsOf(rubric, release, weeks, stalled) : [],
    disputes: { waiting, stalled },
    waivers,
    notes: [
      ...(waivers > 0
        ? [
            `${plural(waivers, "rejection was", "rejections were")} waived in these weeks. ${waiversPath(rubric)} says why.`,
          ]
        : []),
      ...notesOn(shown, readLog(repo, rubric).unreadable),
    ],
  };
}
