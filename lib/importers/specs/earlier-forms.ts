import { COMPARES, READS_PLACE } from "@/lib/subjects/assertion-words";
import { type CodeSelection, extractSubjects } from "@/lib/subjects/extract-subjects";
import { findAssertions } from "@/lib/subjects/find-assertions";
import { KINDS } from "@/lib/subjects/kinds";
import { LANGUAGES, type Language, languageOf } from "@/lib/subjects/languages";
import { placeInFile } from "@/lib/subjects/place-in-file";
import type { Subject } from "@/lib/subjects/state";
import { withSyntaxTree } from "@/lib/subjects/syntax-tree";
import { quoteAssertion } from "./quote-assertion";
import { linesOnlyIn, type PastSubject, type Revision } from "./revision";
import type { SpecsSource } from "./specs-source";

const ASSERTING_WORDS = [
  "assert",
  "refute",
  "expect",
  "should",
  "must",
  "wont",
  "require.",
  "t.Error",
  "t.Fatal",
  "cy.",
  "Assert",
  "Should",
  "Expect",
];

/** A decorator, an attribute or a docblock. */
const ABOVE_TITLE = /^(@|#?\[|\/?\*)/;

interface Form {
  subject: Subject;
  title: string;
  /** Its lines, less the title and the assertions. */
  steps: string;
  checks: string[];
  contentChecks: string[];
}

async function formOf(subject: Subject, language: Language, helpers: readonly string[]): Promise<Form> {
  const code = subject.state.code ?? "";
  const { source, before } = await placeInFile(code, language);
  const rowsBefore = before.split("\n").length - 1;
  return withSyntaxTree(language, source, (root) => {
    const assertions = findAssertions(root, LANGUAGES[language], helpers);
    const lines = code.split("\n").map((line) => line.trim());
    const title = lines.find((line) => !ABOVE_TITLE.test(line)) ?? lines[0] ?? "";
    const isCheck = (row: number) =>
      assertions.some(({ node, receiver }) => {
        const firstRow = receiver ? receiver.endPosition.row + 1 : node.startPosition.row;
        return firstRow <= row + rowsBefore && row + rowsBefore <= node.endPosition.row;
      });
    const steps = lines.filter((line, row) => line !== title && /^[^#/]*\w/.test(line) && !isCheck(row));
    return {
      subject,
      title,
      steps: steps.join("\n"),
      checks: assertions.map(({ text }) => text),
      contentChecks: assertions.filter((each) => each.isContent).map(({ text }) => text),
    };
  });
}

/** The one later test with the same title or, if it was retitled, with the same steps. */
function successorOf(old: Form, olds: Form[], news: Form[]): Form | undefined {
  const titled = news.filter(({ title }) => title === old.title);
  const isTitleShared = olds.some((other) => other !== old && other.title === old.title);
  if (titled.length === 1 && !isTitleShared) return titled[0];
  const alike = (titled.length > 0 ? titled : news).filter(({ steps }) => steps === old.steps);
  return alike.length === 1 && old.steps.includes("\n") ? alike[0] : undefined;
}

const comparesValue = (check: string) => COMPARES.test(check) && !READS_PLACE.test(check);

/** A test that already checked content or exact values has usually just followed a change in the product. */
function gainOf(old: Form, next: Form): string | undefined {
  const isSameScenario = linesOnlyIn(old.steps, next.steps).filter(Boolean).length === 0;
  if (!isSameScenario || old.contentChecks.length > 0 || old.checks.some(comparesValue)) return undefined;
  const added = next.checks.filter((check) => !old.checks.includes(check));
  const hasOnlyGrown = added.length > 0 && old.checks.every((check) => next.checks.includes(check));
  if (next.contentChecks[0] && next.checks.length >= old.checks.length) return next.contentChecks[0];
  return hasOnlyGrown && old.steps === next.steps ? added[0] : undefined;
}

/** The tests that a commit strengthened, or the file that holds them, as they were before it. */
export async function findEarlierForms(
  { path, before, after }: Revision,
  { subject, testNames, assertions }: CodeSelection & Pick<SpecsSource, "assertions">,
): Promise<PastSubject[]> {
  const language = languageOf(path);
  const words = [...ASSERTING_WORDS, ...assertions];
  const addsCheck = linesOnlyIn(after, before).some((line) => words.some((word) => line.includes(word)));
  if (!language || !addsCheck) return [];

  const was = (await extractSubjects({ subject: "test", testNames }, path, before)).subjects;
  const is = (await extractSubjects({ subject: "test", testNames }, path, after)).subjects;
  const changedForms = (tests: Subject[], others: Subject[]) => {
    const codes = new Set(others.map(({ state }) => state.code));
    const changed = tests.filter(({ state }) => !codes.has(state.code));
    return Promise.all(changed.map((test) => formOf(test, language, assertions)));
  };
  const olds = await changedForms(was, is);
  const news = olds.length > 0 ? await changedForms(is, was) : [];

  const found = olds.flatMap((old) => {
    const next = successorOf(old, olds, news);
    const gain = next && gainOf(old, next);
    return gain ? [{ ...old.subject, evidence: `strengthened it with: ${quoteAssertion(gain)}` }] : [];
  });
  const [first] = found;
  if (KINDS[subject].testsHeld === "one" || !first) return found;
  return (await extractSubjects({ subject }, path, before)).subjects.map((file) => ({
    ...file,
    evidence: first.evidence,
  }));
}
