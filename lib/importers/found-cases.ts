import type { Candidate } from "@/lib/cases/add-cases";
import type { SessionCounts } from "./sessions/session-counts";

export interface Skip {
  where: string;
  reason: string;
}

/** What a row of a file changes about a case that the set already has. */
export interface RowChange {
  where: string;
  case: string;
  change: string;
  /** A person's own word stands over it. */
  isOutranked: boolean;
}

/** What an importer found. Importers read; only `importCases` writes. */
export interface FoundCases {
  candidates: Candidate[];
  skipped: Skip[];
  warnings: string[];
  /** A sentence on what was read. */
  summary?: string;
  changes?: RowChange[];
  transcripts?: SessionCounts;
}

export interface ImportProgress {
  done: number;
  total: number | null;
  /** What is being counted, in the plural. */
  unit: string;
}

export interface ImportOptions {
  signal?: AbortSignal;
  onProgress?: (progress: ImportProgress) => void;
}

export function noFindings(): FoundCases {
  return { candidates: [], skipped: [], warnings: [] };
}
