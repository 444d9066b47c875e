// Shares are typed as percentages. Rounding keeps 0.07 from showing as 7.000000000000001.
const rounded = (value: number) => Number(value.toPrecision(12));

export const toPercent = (share: number): number => rounded(share * 100);

export const fromPercent = (typed: string): number => rounded(Number(typed) / 100);
