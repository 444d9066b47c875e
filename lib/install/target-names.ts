export const TARGETS = ["git", "claude", "action", "skill"] as const;
export type Target = (typeof TARGETS)[number];
