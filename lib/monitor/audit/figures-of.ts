/** The blind audit's figures that a renewal of this version attaches. Null when it has none. */
export function auditFiguresOf(_repo: string, _rubric: string, _version: number): object | null {
  return null;
}
