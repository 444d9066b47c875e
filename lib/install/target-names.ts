export const TARGETS = ["git"] as const;
export type Target = (typeof TARGETS)[number];
