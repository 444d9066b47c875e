/** Something in a rubric's globs or gates that cannot do what it seems to. */
export interface SetupWarning {
  problem: string;
  fix: string;
  /** The index of the gate that it is about. */
  gate?: number;
  /** The gate lets through some of what it was plainly meant to stop. */
  isGap?: boolean;
}

export function describeWarning({ problem, fix }: SetupWarning): string {
  return `${problem} ${fix}`;
}
