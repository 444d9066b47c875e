/** One way to enforce the live versions. Each step may be repeated, and leaves what it did not write as it was. */
export interface Installer {
  /** Reads files and runs none of the repository's programs. */
  status(repo: string): InstallStatus;
  install(repo: string): InstallChange | Promise<InstallChange>;
  remove(repo: string): InstallChange | Promise<InstallChange>;
}

export interface InstallStatus {
  installed: boolean;
  /** Where it is, or what is wrong with it. */
  detail: string;
}

export interface InstallChange {
  /** Files that were written or deleted. */
  changed: string[];
  /** What the user must still do, or should know. */
  notes: string[];
}
