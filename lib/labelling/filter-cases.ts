import { runInNewContext } from "node:vm";
import { RubricError, toRubricError } from "@/lib/base/errors";
import type { LabelledCase } from "@/lib/cases/labelled-cases";
import { pathMatcher } from "@/lib/rubrics/applies";
import { pathsOf } from "@/lib/subjects/state";
import { fieldsWithRole } from "@/lib/subjects/state-fields";
import { type CaseFilter, rowPasses } from "./case-filter";

const PATTERN_SECONDS = 5;
const SEARCHED_FIELDS = fieldsWithRole("title", "content");

type Test = (found: LabelledCase) => boolean;

function compile(pattern: string): RegExp {
  try {
    return new RegExp(pattern, "m");
  } catch (error) {
    const reason = toRubricError(error).message;
    throw new RubricError("input", `${reason}. Put a backslash before a bracket that is meant as text.`);
  }
}

/** A pattern can backtrack for ever, and only a script's time limit can stop one. */
function matching(cases: LabelledCase[], source: string): LabelledCase[] {
  const pattern = compile(source);
  const run = () =>
    cases.filter(({ state }) =>
      SEARCHED_FIELDS.map((field) => state[field]).some((text) => text && pattern.test(text)),
    );
  try {
    return runInNewContext("run()", { run }, { timeout: PATTERN_SECONDS * 1000 });
  } catch {
    throw new RubricError(
      "input",
      `The pattern /${source}/ took more than ${PATTERN_SECONDS} s. Remove a repeat that is inside another.`,
    );
  }
}

function searchTest(search: string): Test {
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  return ({ row, state, note, origin }) => {
    const text = [row.id, row.place, note, origin.author, ...Object.values(state)].join("\n").toLowerCase();
    return words.every((word) => text.includes(word));
  };
}

function pathTest(include: string[], how: "every" | "some"): Test {
  const isWanted = pathMatcher({ include });
  return ({ state }) => {
    const paths = pathsOf(state);
    return paths.length > 0 && paths[how]((path) => isWanted(path));
  };
}

function testsOf(filter: CaseFilter): Test[] {
  const { author, only, touches, search } = filter;
  const tests: Test[] = [({ row }) => rowPasses(row, filter)];
  if (author) tests.push((found) => (found.origin.author ?? "").toLowerCase().includes(author.toLowerCase()));
  if (only) tests.push(pathTest(only, "every"));
  if (touches) tests.push(pathTest(touches, "some"));
  if (search) tests.push(searchTest(search));
  return tests;
}

export function filterCases(cases: readonly LabelledCase[], filter: CaseFilter): LabelledCase[] {
  const tests = testsOf(filter);
  const kept = cases.filter((found) => tests.every((test) => test(found)));
  return filter.matches ? matching(kept, filter.matches) : kept;
}
