import { stringify } from "yaml";
import * as z from "zod";
import { withWriteLock } from "@/db/write-lock";
import { RubricError } from "@/lib/errors";
import { editYaml } from "@/lib/files/edit-yaml";
import { rubricFile } from "@/lib/files/layout";
import { readTextIfPresent } from "@/lib/files/read";
import { validate } from "@/lib/files/validate";
import { writeAtomically } from "@/lib/files/write";
import { auditFiguresOf } from "@/lib/monitor/audit/figures-of";
import { recordEvents } from "./events";
import { modeSchema, RELEASE_DAYS, type Release, releaseSchema } from "./version-schema";
import { listVersionNumbers, readRelease, readVersion } from "./versions";

export const releaseChangeSchema = z.object({
  version: z.int().optional(),
  mode: modeSchema.optional(),
  expires: z.string().optional(),
  unchecked: releaseSchema.shape.unchecked.unwrap().optional(),
  /** Replaces all of the limits. */
  limits: releaseSchema.shape.limits,
  renew: z.boolean().optional(),
});
export type ReleaseChange = z.infer<typeof releaseChangeSchema>;

/** A renewal carries the blind audit's figures, where there are any. */
export type ChangedRelease = Release & { audit?: object };

/** Changes what is live. What the change leaves out stays as it is, except that a merge rubric always has an expiry. */
export function changeRelease(
  repo: string,
  rubric: string,
  { renew, ...change }: ReleaseChange,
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
    const { role } = readVersion(repo, rubric, version);
    if (renew || (role === "merge" && !current?.expires)) {
      change.expires ??= new Date(Date.now() + RELEASE_DAYS * 86_400_000).toISOString().slice(0, 10);
    }

    const given = Object.fromEntries(Object.entries(change).filter(([, value]) => value !== undefined));
    const release = validate(releaseSchema, { ...current, ...given, version }, "Not released");
    const text = readTextIfPresent(file);
    const isExtended = !!current?.expires && !!release.expires && release.expires > current.expires;
    const audit = renew || isExtended ? auditFiguresOf(repo, rubric, version) : null;
    const attached = audit && { audit };
    recordEvents(repo, rubric, [{ kind: "released", version, mode: release.mode, ...attached }]);
    writeAtomically(file.path, text === undefined ? stringify(release) : editYaml(text, current, release));
    return { ...release, ...attached };
  });
}
