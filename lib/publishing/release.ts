import { isDeepStrictEqual } from "node:util";
import { stringify } from "yaml";
import * as z from "zod";
import { auditFiguresOf } from "@/lib/audits/figures-of";
import { RubricError } from "@/lib/base/errors";
import { editYaml } from "@/lib/base/files/edit-yaml";
import { rubricFile } from "@/lib/base/files/layout";
import { readTextIfPresent } from "@/lib/base/files/read";
import { validate } from "@/lib/base/files/validate";
import { writeAtomically } from "@/lib/base/files/write";
import { withWriteLock } from "@/lib/base/files/write-lock";
import { outdatedAction } from "@/lib/install/action";
import { recordEvents } from "@/lib/rubrics/events";
import {
  type ChallengeMode,
  modeSchema,
  RELEASE_DAYS,
  type Release,
  releaseSchema,
  type Version,
} from "@/lib/rubrics/version-schema";
import { describeMisnamed, listVersionNumbers, readRelease, readVersion } from "@/lib/rubrics/versions";
import { writeCard } from "./card";
import { olderBuildWarnings, WAIVERS_WARNING } from "./older-builds";
import { pinWarnings } from "./pin-warnings";
import { describeWarning } from "./setup-warning";

export const releaseChangeSchema = z.object({
  version: z.int().optional(),
  mode: modeSchema.optional(),
  expires: z.string().optional(),
  unchecked: releaseSchema.shape.unchecked.unwrap().optional(),
  challenge: releaseSchema.shape.challenge,
  waivers: releaseSchema.shape.waivers,
  /** Replaces all of the limits. */
  limits: releaseSchema.shape.limits,
  renew: z.boolean().optional(),
});
export type ReleaseChange = z.infer<typeof releaseChangeSchema>;

/** A renewal carries the blind audit's figures, where there are any. */
export type ChangedRelease = Release & {
  audit?: object;
  /** What a change of version puts at risk: pinned cases, older hooks, and the Action. */
  warnings?: string[];
};

function isLiveChallenge(repo: string, rubric: string, next: Version, current: Release): boolean {
  const asked = ({ challenge }: Version) => ({ ...challenge, evidence: undefined });
  try {
    return isDeepStrictEqual(asked(readVersion(repo, rubric, current.version)), asked(next));
  } catch {
    // A damaged version must not stop the release that replaces it.
    return false;
  }
}

/** A challenge earns its own rollout, so one that differs from the live one starts in shadow. */
function challengeModeOf(
  repo: string,
  rubric: string,
  next: Version,
  current?: Release,
  wanted?: ChallengeMode,
): ChallengeMode | undefined {
  if (next.challenge)
    return (
      wanted ??
      (current?.challenge && isLiveChallenge(repo, rubric, next, current) ? current.challenge : "shadow")
    );
  if (!wanted) return undefined;
  throw new RubricError(
    "input",
    `${rubric} v${next.version} has no challenge. Add one to rubric.yaml, run "rubric challenge ${rubric}", and publish again.`,
  );
}

/** Changes what is live. What the change leaves out stays as it is, except that a merge rubric always has an expiry. */
export function changeRelease(
  repo: string,
  rubric: string,
  { renew, ...change }: ReleaseChange,
  { arePinsMeasured = false } = {},
): ChangedRelease {
  const file = rubricFile(repo, rubric, "release.yaml");
  return withWriteLock(repo, () => {
    const current = readRelease(repo, rubric);
    const version = change.version ?? current?.version ?? listVersionNumbers(repo, rubric).at(-1);
    if (version === undefined) {
      throw new RubricError(
        "not-found",
        `Rubric "${rubric}" has no version. Make one with "rubric publish".`,
      );
    }
    const next = readVersion(repo, rubric, version);
    const misnamed = version !== current?.version && describeMisnamed(repo, rubric, version, next);
    if (misnamed) throw new RubricError("input", misnamed);
    const challenge = challengeModeOf(repo, rubric, next, current, change.challenge);
    if (renew || (next.role === "merge" && !current?.expires)) {
      change.expires ??= new Date(Date.now() + RELEASE_DAYS * 86_400_000).toISOString().slice(0, 10);
    }

    const given = Object.fromEntries(Object.entries(change).filter(([, value]) => value !== undefined));
    const waivers = (change.waivers ?? current?.waivers) === "allow" ? "allow" : undefined;
    const release = validate(
      releaseSchema,
      { ...current, ...given, version, challenge, waivers },
      "Not released",
    );
    const text = readTextIfPresent(file);
    const isExtended = !!current?.expires && !!release.expires && release.expires > current.expires;
    const audit = renew || isExtended ? auditFiguresOf(repo, rubric, version) : null;
    const attached = audit && { audit };
    const isSwitch = version !== current?.version;
    const pins = isSwitch && !arePinsMeasured ? pinWarnings(repo, rubric, next) : [];
    const allowsAnew = waivers !== undefined && current?.waivers !== "allow";
    const older = [...olderBuildWarnings(repo, next.format), ...(allowsAnew ? [WAIVERS_WARNING] : [])].map(
      describeWarning,
    );
    recordEvents(repo, rubric, [
      { kind: "released", version, mode: release.mode, challenge, waivers, ...attached },
    ]);
    writeAtomically(file.path, text === undefined ? stringify(release) : editYaml(text, current, release));
    const action = isSwitch || change.mode || allowsAnew ? outdatedAction(repo) : undefined;
    const warnings = [
      ...pins,
      ...older,
      ...writeCard(repo, rubric, next, release),
      ...(action ? [action] : []),
    ];
    return { ...release, ...attached, ...(warnings.length > 0 && { warnings }) };
  });
}
