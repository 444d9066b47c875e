import { XMLParser, XMLValidator } from "fast-xml-parser";
import * as z from "zod";
import { type Measure, parseJsonReport, type Report, unreadable } from "./measures";

/** By default SimpleCov leaves out a suite that ran this long before the last one. No report holds the setting. */
const MERGE_SECONDS = 600;

function measureOf({ files }: Report, path: string): Measure {
  const measure = files.get(path) ?? { reached: 0, of: 0, hits: new Map() };
  files.set(path, measure);
  return measure;
}

/** A line may be listed again, by another suite or class; it ran if any of them ran it. */
function addLine(measure: Measure, line: unknown, given: unknown): void {
  const isCount = (value: unknown) => /^\d+(\.\d+)?(e\+?\d+)?$/i.test(String(value).trim());
  // gcov writes a negative count when threads race for a counter. lcov reads it as 0.
  const hits = /^-\d+$/.test(String(given).trim()) ? 0 : given;
  if (!isCount(line) || !isCount(hits)) unreadable(`line ${line} has "${hits}" for a count`);
  const before = measure.hits?.get(Number(line));
  if (before === undefined) measure.of++;
  if (!before && Number(hits) > 0) measure.reached++;
  measure.hits?.set(Number(line), (before ?? 0) + Number(hits));
}

function readLcov(text: string, report: Report): void {
  let open: Measure | undefined;
  for (const line of text.split(/[\r\n]+/).map((each) => each.trim())) {
    if (line.startsWith("SF:")) open = measureOf(report, line.slice(3).trim());
    else if (line === "end_of_record") open = undefined;
    else if (line.startsWith("DA:")) {
      const [number, hits] = line.slice(3).split(",");
      addLine(open ?? unreadable(`"${line}" belongs to no file`), number, hits);
    }
  }
  if (open) unreadable("it stops before its last end_of_record");
}

/** Every element is parsed as a list, so one child reads like many. */
function descend(node: unknown, ...names: string[]): Record<string, unknown>[] {
  return names.reduce(
    (nodes, name) => nodes.flatMap((each) => (each?.[name] ?? []) as Record<string, unknown>[]),
    [node as Record<string, unknown>],
  );
}

function readCobertura(text: string, report: Report): void {
  const xml = text.replace(/<!DOCTYPE[^>[]*(\[[^\]]*\])?\s*>/, "");
  if (XMLValidator.validate(xml) !== true) unreadable("it is not valid XML");
  const document = new XMLParser({
    ignoreAttributes: false,
    attributeNamePrefix: "",
    parseTagValue: false,
    isArray: (_name, _path, _isLeaf, isAttribute) => !isAttribute,
  }).parse(xml);
  report.roots = descend(document, "coverage", "sources", "source").map(String);
  for (const each of descend(document, "coverage", "packages", "package", "classes", "class")) {
    const measure = measureOf(report, String(each.filename));
    for (const { number, hits } of descend(each, "lines", "line")) addLine(measure, number, hits);
  }
}

const linesSchema = z.array(z.union([z.number(), z.null(), z.literal("ignored")]));
const suiteSchema = z.object({
  coverage: z.record(z.string(), z.union([linesSchema, z.object({ lines: linesSchema })])),
  timestamp: z.number().optional(),
});
/** `coverage.json` is one suite; `.resultset.json` has several, by name. */
const simpleCovSchema = z.union([
  suiteSchema.transform((suite) => [suite]),
  z.record(z.string(), suiteSchema).transform((suites) => Object.values(suites)),
]);

function readSimpleCov(text: string, report: Report): void {
  const suites = parseJsonReport(text, simpleCovSchema, "SimpleCov");
  report.isSimpleCov = true;
  const last = Math.max(...suites.map(({ timestamp }) => timestamp ?? 0));
  for (const { coverage, timestamp } of suites) {
    if (timestamp !== undefined) {
      if (timestamp < last - MERGE_SECONDS) continue;
      // Its seconds are rounded down.
      report.madeAt = Math.min(report.madeAt ?? Infinity, (timestamp + 1) * 1000);
    }
    for (const [path, entry] of Object.entries(coverage)) {
      const measure = measureOf(report, path);
      const lines = Array.isArray(entry) ? entry : entry.lines;
      measure.lineCount = lines.length;
      for (const [at, hits] of lines.entries()) if (typeof hits === "number") addLine(measure, at + 1, hits);
    }
  }
}

/** lcov, Cobertura or SimpleCov, told apart by the first character. */
export function readCoverage(text: string): Report {
  const report: Report = { files: new Map(), roots: [] };
  const read = text.startsWith("<") ? readCobertura : text.startsWith("{") ? readSimpleCov : readLcov;
  read(text, report);
  return report.files.size > 0
    ? report
    : unreadable("it lists no file as lcov, Cobertura or SimpleCov would");
}
