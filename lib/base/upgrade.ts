/** Neither package is in a registry, so the command names the tarball that a team passes round. */
export const INSTALL_COMMAND = "npm install --global rubric-workbench-hook-*.tgz";

/** For a file that a newer build wrote. */
export const UPGRADE = `Upgrade rubric-workbench: run "npm run pack:hook" in a newer clone of it, then "${INSTALL_COMMAND}"`;
