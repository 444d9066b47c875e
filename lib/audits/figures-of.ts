import { type AuditFigures, figuresOfAudit } from "./figures";
import { readAudits } from "./read-audits";

/** What a renewal of this version attaches: the figures of its newest audit that someone has finished. */
export function auditFiguresOf(repo: string, rubric: string, version: number): AuditFigures | null {
  const audits = readAudits(repo, rubric).filter(({ drawn }) => drawn.version === version);
  return audits.map(figuresOfAudit).find((figures) => figures !== null) ?? null;
}
