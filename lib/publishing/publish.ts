import { RubricError } from "@/lib/base/errors";
import { withWriteLock } from "@/lib/base/files/write-lock";
import { gitUser } from "@/lib/base/git/repository";
import { maskingWarnings } from "@/lib/base/secrets/mask";
import { holdsSecret, maskSecrets } from "@/lib/base/secrets/mask-secrets";
import { countMasked, describeMasked } from "@/lib/cases/set-summary";
import { countHoldoutOpenings, recordEvents } from "@/lib/rubrics/events";
import { versionFormatOf } from "@/lib/rubrics/version-format";
import { readVersionHistory } from "@/lib/rubrics/version-history";
import type { ChallengeMode, Mode, Version } from "@/lib/rubrics/version-schema";
import { listVersionNumbers, readRelease, writeVersionFile } from "@/lib/rubrics/versions";
import { keepContext, type RubricContext } from "@/lib/scoring/rubric-context";
import { LANGUAGES } from "@/lib/subjects/languages";
import { readAdvice } from "@/lib/tuning/advice/read-advice";
import type { Tally } from "@/lib/tuning/advice/tally";
import { checkSets } from "./check-sets";
import { isUnchanged } from "./is-unchanged";
import { measureChallenge } from "./measure-challenge";
import { type Measurement, measureVariant, noMeasurement } from "./measure-variant";
import { changeRelease } from "./release";
import { describeWarning } from "./setup-warning";
import { readPublishWarnings } from "./setup-warnings";

export interface PublishInput {
  /** By default, the recommended one. A rubric of gates alone has none. */
  variant?: string;
  threshold?: number;
  mode?: Mode;
  /** Why; it also overrides objections. */
  reason?: string;
  /** For someone who has not seen the holdout: a missed floor is shown to them, and nothing is published. */
  stopsAtFloor?: boolean;
}

export interface Publication {
  /** Null when it was refused, as is `file`. */
  version: number | null;
  file: string | null;
  mode: Mode | null;
  variant: string | null;
  threshold: number | null;
  /** What it catches and blocks there. */
  holdout: Tally | null;
  /** Why it misses the rubric's floor, if it does. They are among the evidence's warnings too. */
  floorMisses: string[];
  /** How far the version's challenge is rolled out, if it has one. */
  challenge?: ChallengeMode;
  objections: string[];
  evidence: Version["evidence"];
  /** About older hooks and the Action. They will not stay true, so the evidence does not hold them. */
  releaseWarnings: string[];
}

function unchangedWarnings({ repo, draft }: RubricContext, { asks }: Measurement): string[] {
  const live = readVersionHistory(repo, draft.name, { keepsDamagedLive: true });
  const same = live.versions.find(({ version }) => version === live.release?.version);
  return same && isUnchanged(same, draft, asks)
    ? [
        `Nothing has changed since v${same.version}, so this version checks the same. To change the mode or renew, "rubric release ${draft.name}" is enough.`,
      ]
    : [];
}

async function withChallenge(rubricContext: RubricContext, measured: Measurement): Promise<Measurement> {
  if (!rubricContext.draft.rubric.challenge || !measured.asks) return measured;
  const { challenge, warnings, objections } = await measureChallenge(rubricContext, measured.asks);
  return {
    ...measured,
    asks: { ...measured.asks, challenge },
    warnings: [...measured.warnings, ...warnings],
    objections: [...measured.objections, ...objections],
  };
}

function measure(rubricContext: RubricContext, { variant, threshold }: PublishInput): Measurement {
  if (variant !== undefined) return measureVariant(rubricContext, variant, threshold);
  const ids = rubricContext.draft.rubric.variants.map(({ id }) => id);
  if (ids.length === 0) return noMeasurement();
  const { recommended, summary, advice, step } = readAdvice(rubricContext);
  if (recommended !== null) {
    const measured = measureVariant(rubricContext, recommended, threshold);
    const isAdvised = step === "publish" || step === "watch";
    return {
      ...measured,
      warnings: [
        ...(isAdvised ? [] : [`The report did not advise publishing yet. ${advice}`]),
        ...measured.warnings,
      ],
    };
  }
  throw new RubricError(
    "input",
    `No variant can be recommended. ${summary} ${advice} Or say which to publish with --variant: ${ids.join(", ")}.`,
  );
}

function writeVersion(
  { repo, draft: { name, rubric } }: RubricContext,
  { asks }: Measurement,
  evidence: Version["evidence"],
): { version: number; file: string } {
  const number = (listVersionNumbers(repo, name).at(-1) ?? 0) + 1;
  const { title = name, role, subject, select, applies, passWhen, repair, gates } = rubric;
  const version = {
    format: versionFormatOf({ ...rubric, ...asks }),
    rubric: name,
    version: number,
    title,
    role,
    subject,
    select,
    applies,
    languages: asks && Object.keys(LANGUAGES),
    ...asks,
    passWhen,
    repair,
    gates,
    evidence,
  };
  return { version: number, file: writeVersionFile(repo, name, version).name };
}

/** Opens the holdout, writes the next version with its evidence, and releases it. */
export async function publish(rubricContext: RubricContext, input: PublishInput): Promise<Publication> {
  const {
    repo,
    draft: { name, rubric, sets },
  } = rubricContext;
  const measured = await withChallenge(rubricContext, measure(rubricContext, input));
  const { asks } = measured;
  const ofSets = await checkSets(rubricContext);
  const objections = [...ofSets.objections, ...measured.objections];
  const reason = maskSecrets(input.reason?.trim() ?? "") || undefined;
  const warnings = [
    ...unchangedWarnings(rubricContext, measured),
    ...(await readPublishWarnings(repo, rubric)).map(describeWarning),
    ...ofSets.warnings,
    ...measured.warnings,
    ...(reason ? objections : []),
    ...describeMasked(countMasked(asks ? rubricContext.cases.map(({ row }) => row) : [])),
    ...maskingWarnings(holdsSecret(input.reason) && "the reason"),
  ];

  return withWriteLock(repo, () => {
    const { falseRejections, misses, mutantMisses } = measured.evidence.holdout;
    if (asks && (falseRejections.of + misses.of > 0 || mutantMisses))
      recordEvents(repo, name, [{ kind: "holdout-opened", through: "publish", wordings: [asks.variant] }]);
    const evidence: Version["evidence"] = {
      publishedAt: new Date().toISOString(),
      publishedBy: gitUser(repo),
      reason,
      sets,
      target: rubric.target,
      holdoutOpenings: countHoldoutOpenings(repo, name),
      warnings,
      ...measured.evidence,
    };
    const { floorMisses, holdout = null } = measured;
    const { variant = null, threshold = null } = asks ?? {};
    const outcome = { variant, threshold, holdout, floorMisses, objections, evidence, releaseWarnings: [] };
    const isBelowFloor = floorMisses.length > 0;
    if ((objections.length > 0 && !reason) || (isBelowFloor && input.stopsAtFloor))
      return { version: null, file: null, mode: null, ...outcome };

    const release = readRelease(repo, name);
    const renew = release?.expires !== undefined;
    // Whoever names a variant, or has a release, has a mode already.
    const startsGently = isBelowFloor && !release && input.variant === undefined;
    keepContext(rubricContext);
    const written = writeVersion(rubricContext, measured, evidence);
    const change = {
      version: written.version,
      mode: input.mode ?? (startsGently ? "warn" : undefined),
      renew,
    };
    const {
      mode,
      challenge,
      warnings: releaseWarnings = [],
    } = changeRelease(repo, name, change, { arePinsMeasured: true });
    return { ...written, mode, challenge, ...outcome, releaseWarnings };
  });
}
