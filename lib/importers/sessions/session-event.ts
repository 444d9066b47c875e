export type Agent = "claude-code" | "codex" | "cursor" | "aider";

export interface Replacement {
  old: string;
  new: string;
  all?: boolean;
  /** Set for a patch's hunk, which matches whole lines, loosely, after the line that holds this text. */
  anchor?: string;
}

export type Change = { whole: string } | { replacements: Replacement[] };

export interface FileChange {
  path: string;
  change: Change;
  movedTo?: string;
}

export interface Edit extends FileChange {
  kind: "edit";
  /** The same in every copy of the transcript. */
  id: string;
  /** The whole file before the edit, when the transcript holds it. */
  before?: string;
  /** A commit that may hold the file as it was before the session. */
  startCommit?: string;
  /** A commit that holds exactly this edit. */
  commit?: string;
  refused?: boolean;
}

/** A shell command that may make a commit. */
export interface ShellCall {
  kind: "shell";
  command: string;
  outcome: "ran" | "failed" | "refused";
  output: string;
}

export function mayCommit(command: string): boolean {
  return command.includes("git") && command.includes("commit");
}

/** What every agent's transcript is reduced to. A message is always a person's own words. */
export type SessionEvent = { at?: string } & (
  | Edit
  | ShellCall
  | { kind: "message"; text: string }
  | { kind: "read"; path: string; text: string }
  | { kind: "interrupt" }
  | { kind: "undo" }
  | { kind: "session"; id: string }
);

/** What the opening of a file says about it. */
export interface Transcript {
  file: string;
  agent: Agent;
  session: string;
  cwd?: string;
  /** Another agent wrote the "user" turns. */
  isSubagent: boolean;
  isJson: boolean;
}

export interface ReadingFaults {
  badLines: number;
  /** Records of a type that this release has never seen. */
  unknownRecords: number;
  unreadable: { where: string; reason: string }[];
}

export function noFaults(): ReadingFaults {
  return { badLines: 0, unknownRecords: 0, unreadable: [] };
}
