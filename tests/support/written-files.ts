/** The text of each file that `git add --all` would take. */
export function writtenFiles(project) {
  const names = project.git("ls-files", "--cached", "--others", "--exclude-standard").split("\n");
  return Object.fromEntries(
    names.filter((name) => project.has(name)).map((name) => [name, project.read(name)]),
  );
}
