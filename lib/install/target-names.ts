export const TARGETS = ["git", "claude", "action"] as const;
export type Target = (typeof TARGETS)[number];
