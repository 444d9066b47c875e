const IN_A_RUBRIC =
  /(rubric|release)\.yaml|README\.md|[^/]+\.jsonl|versions\/v\d+\.json|audits\/[^/]+\.jsonl|(audits\/)?\.gitattributes/;

const OWN_FILE = new RegExp(
  `^(${[
    /rubrics\/(judges\.yaml|hook\.sh)/.source,
    `rubrics/[^/]+/(${IN_A_RUBRIC.source})`,
    /labeled-sets\/[^/]+\/([^/]+\.jsonl|\.gitattributes)/.source,
    /\.github\/(actions\/rubric\/[^/]+|workflows\/rubric\.yml|hooks\/rubric\.json)/.source,
    /\.claude\/skills\/rubric-workbench\/SKILL\.md/.source,
  ].join("|")})$`,
);

/** A file that the workbench writes and asks the user to commit. */
export function isOwnFile(path: string): boolean {
  return OWN_FILE.test(path);
}

/** A glob that starts in a folder of such files means them. */
export function namesOwnFiles(glob: string): boolean {
  return /^(\.\/)?(rubrics\/|labeled-sets\/|\.github\/(actions|workflows)\/rubric\b)/.test(glob);
}
