export const AGENT_NAMES = ["claude", "codex", "cursor", "gemini", "copilot"] as const;
export type AgentName = (typeof AGENT_NAMES)[number];

/** Programs may rest on the order of the first ones. */
export const TARGETS = ["git", "claude", "action", "skill", "codex", "cursor", "gemini", "copilot"] as const;
export type Target = (typeof TARGETS)[number];
