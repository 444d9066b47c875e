import { statSync } from "node:fs";
import { extname, posix } from "node:path";
import { repoFile } from "@/lib/base/files/layout";
import { readBytesIfPresent } from "@/lib/base/files/read";
import { listFilesAt } from "@/lib/base/git/trees";
import { someOf } from "@/lib/base/text/format";
import { gateMatcher } from "@/lib/rubrics/applies";
import type { CheckedChange, CheckedFile } from "../../scope";
import type { RubricGateContext } from "../gate-context";
import { type GateOutcome, unknown } from "../gate-outcome";
import type { Measure } from "./measures";
import { type ReportGate, readReport } from "./read-report";

const TEST_PATH = /(^|\/)(tests?|specs?|e2e|__tests__)\/|[._](test|spec)\.\w+$|(^|\/)test_[^/]*$/;

export interface FreshReport {
  measures: Map<string, Measure>;
  /** The changed files that the gate is about. The report has each. */
  changed: string[];
  /** The changed code, with tests and deleted files: a package can lose coverage through any of them. */
  touched: string[];
}

const plain = (text: Buffer | string = "") =>
  text
    .toString()
    .replace(/^\uFEFF/, "")
    .replaceAll("\r\n", "\n");

function staleness(
  repo: string,
  { path, content }: CheckedFile,
  madeAt: number,
  measure?: Measure,
): string | null {
  const text = plain(content);
  if (measure?.source !== undefined)
    return plain(measure.source) === text ? null : `it measured another ${path}`;
  const file = repoFile(repo, path);
  const onDisk = readBytesIfPresent(file.path);
  if (!onDisk || plain(onDisk) !== text) return `${path} on disk is not the one being checked`;
  if (statSync(file.path).mtimeMs > madeAt) return `${path} was saved after it`;
  const lineCount = text === "" ? 0 : text.replace(/\n$/, "").split("\n").length;
  return (measure?.lineCount ?? lineCount) === lineCount ? null : `it measured a ${path} of another length`;
}

/** The report on disk if it describes the code being checked, or else why the gate cannot tell. */
export async function freshReport(
  gate: ReportGate,
  { repo, scope, applies }: RubricGateContext,
  change: CheckedChange,
): Promise<FreshReport | GateOutcome> {
  const name = posix.normalize(gate.report);
  const again = "Run the tests that write it, and check again.";
  if (scope.paths.includes(name))
    return unknown(`${name} is part of the change, so it proves nothing. Have git ignore it.`);

  const deleted = change.files.flatMap(({ path, status, oldPath }) =>
    status === "D" ? path : (oldPath ?? []),
  );
  const present = (await listFilesAt(repo, await change.result())).map((file) => file.path);
  const report = readReport(repo, gate, new Set([...present, ...deleted]));
  if ("problem" in report) return unknown(`${report.problem} ${again}`);
  const { measures, madeAt } = report;

  const endings = new Set([...measures.keys()].map((each) => extname(each)));
  const isNamed = gateMatcher(gate.files);
  const isCode = (each: string) => endings.has(extname(each)) || isNamed(each);
  const isMeasured = (each: string) => applies(each) && (gate.files ? isNamed(each) : !TEST_PATH.test(each));
  const code = await scope.read(isCode);

  const [stale] = [
    ...code.flatMap((file) => staleness(repo, file, madeAt, measures.get(file.path)) ?? []),
    ...deleted.flatMap((each) => (measures.has(each) ? `it still lists ${each}` : [])),
  ];
  if (stale) return unknown(`${name} is stale: ${stale}. ${again}`);

  const changed = code.map((file) => file.path).filter(isMeasured);
  const absent = changed.filter((each) => !measures.has(each));
  if (absent.length > 0)
    return unknown(
      `${name} does not list ${someOf(absent)}. Have a test load it, or narrow the gate's "files".`,
    );
  return { measures, changed, touched: [...code.map((file) => file.path), ...deleted.filter(isCode)] };
}
