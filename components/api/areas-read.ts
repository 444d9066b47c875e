import type { Area } from "@/lib/server/change-stamp";
import type { AddressFor } from "./route-types";

/** A draft with its judge, its cases and their scores, beside its live wording and its history. */
const TUNING: Area[] = ["drafts", "judges", "sets", "scores", "releases", "events"];

/** A query is fetched again only when one of its areas changes, so one too few leaves a screen stale. */
export const AREAS_READ: Record<AddressFor<"GET">, Area[]> = {
  "/changes": [],
  "/health": [...TUNING, "log", "audits"],
  "/install": ["install", "judges", "releases"],
  "/judges": ["judges", "drafts", "releases"],
  "/logs": ["log"],
  "/new-rubric": [],
  "/overview": [...TUNING, "install"],
  "/rubrics/[name]": TUNING,
  "/rubrics/[name]/audit": ["audits", "events", "releases", "drafts"],
  "/rubrics/[name]/case": TUNING,
  "/rubrics/[name]/challenge": TUNING,
  "/rubrics/[name]/challenge/live": ["releases", "log"],
  "/rubrics/[name]/conventions": TUNING,
  "/rubrics/[name]/deletion": ["drafts", "releases"],
  "/rubrics/[name]/disputes": [...TUNING, "log"],
  "/rubrics/[name]/drift": ["releases", "drafts", "log"],
  "/rubrics/[name]/estimate": TUNING,
  "/rubrics/[name]/explain": TUNING,
  "/rubrics/[name]/figures": TUNING,
  "/rubrics/[name]/gates": TUNING,
  "/rubrics/[name]/improve": ["searches", ...TUNING],
  "/rubrics/[name]/pattern": ["drafts", "sets"],
  "/rubrics/[name]/progress": [...TUNING, "install"],
  "/rubrics/[name]/resolve": ["releases"],
  // A run is in the server's memory. One that another tab started shows by its first score.
  "/rubrics/[name]/run": ["scores", "drafts", "judges"],
  "/rubrics/[name]/scoreboard": [...TUNING, "log", "audits"],
  "/rubrics/[name]/similar": TUNING,
  "/rubrics/[name]/verdicts": ["log", "drafts", "sets", "events", "releases"],
  "/rubrics/[name]/versions": ["releases", "drafts", "events"],
  "/rubrics/[name]/warnings": ["drafts"],
  "/rubrics/[name]/wordings": TUNING,
  "/sets/[name]": ["sets", "drafts"],
  "/sets/[name]/around": ["sets"],
  "/sets/[name]/case": ["sets"],
  "/sets/[name]/export": TUNING,
  "/sets/[name]/purge": ["sets", "releases"],
  "/sets/[name]/queue": TUNING,
  "/sets/[name]/search": ["sets"],
  "/sets/[name]/summary": ["sets", "drafts"],
  "/sets/[name]/undo": ["sets"],
  "/verdict": ["log"],
  "/written-rules": [],
};
