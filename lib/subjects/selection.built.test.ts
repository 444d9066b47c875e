import { expect, test } from "vitest";
import { extractSubjects } from "./extract-subjects";

const codesOf = async (selection, path, source) =>
  (await extractSubjects(selection, path, source)).subjects.map(({ state, line }) => `${line} ${state.code}`);

const SOURCES = {
  "a.rb": 'def save\n  logger.info("é😀", 1)\nrescue Timeout => e\n  raise\nend\n',
  "a.ts":
    'export const save = () => {\n  try { logger.info("é😀", 1); }\n  catch (e) {\n    throw e;\n  }\n};\n',
  "a.jsx": 'function save() {\n  try { logger.info("é😀", 1); }\n  catch (e) {\n    throw e;\n  }\n}\n',
  "a.py": 'def save():\n    try: logger.info("é😀", 1)\n    except Timeout:\n        raise\n',
  "a.go": 'func save() {\n\terr := logger.info("é😀", 1)\n\tif err != nil {\n\t\tpanic(err)\n\t}\n}\n',
  "a.java":
    'class A { void save() {\n  try { logger.info("é😀", 1); }\n  catch (E e) {\n    throw e;\n  }\n} }\n',
  "a.cs":
    'class A { void save() {\n  try { logger.info("é😀", 1); }\n  catch (E e) {\n    throw e;\n  }\n} }\n',
  "a.rs": 'fn save() {\n  match logger.info("é😀", 1) {\n    Err(e) =>\n      panic!(e),\n  }\n}\n',
  "a.php":
    '<?php function save() {\n  try { $logger->info("é😀", 1); }\n  catch (E $e) {\n    throw $e;\n  }\n}\n',
};

test.for(Object.entries(SOURCES))("%s has a function, a catch, a throw and a call", async ([path, plain]) => {
  const source = `${path === "a.php" ? "" : /py|rb/.test(path) ? "# 😀\n" : "// 😀\n"}${plain}`;
  const linesOf = async (selection) =>
    (await extractSubjects(selection, path, source)).subjects.map(
      ({ line }) => line - (path === "a.php" ? 0 : 1),
    );
  expect(await linesOf({ subject: "function" })).toEqual([1]);
  expect(await linesOf({ subject: "node", select: "catch" })).toEqual([3]);
  expect(await linesOf({ subject: "node", select: "throw" })).toEqual([4]);
  const pattern = path === "a.php" ? "$LOGGER->info($$$)" : "logger.$LEVEL($$$)";
  expect(await codesOf({ subject: "node", select: { pattern } }, path, source)).toEqual([
    expect.stringMatching(/^\d \$?logger(\.|->)info\("é😀", 1\)$/),
  ]);
});

test("a function comes with its decorators, and one without a name belongs to the named one around it", async () => {
  const source =
    "class A {\n  @Get()\n  list() { return rows.map((row) => row.id); }\n  open = () => 1;\n}\nconst a = 1, b = () => 2;\nrun(() => 3);\n";
  expect(await codesOf({ subject: "function" }, "a.ts", source)).toEqual([
    "2 @Get()\nlist() { return rows.map((row) => row.id); }",
    "4 open = () => 1",
    "6 b = () => 2",
  ]);
  expect(await codesOf({ subject: "function" }, "a.py", "@cache\ndef a():\n    pass\n")).toEqual([
    "1 @cache\ndef a():\n    pass",
  ]);
  expect(await codesOf({ subject: "function" }, "a.rs", "/// Doc\n#[inline]\nfn a() {}\n")).toEqual([
    "2 #[inline]\nfn a() {}",
  ]);
  expect(await codesOf({ subject: "function" }, "a.java", "interface A { void a(); }")).toEqual([]);
});

test("select takes any rule, with constraints", async () => {
  const source = "try { a(); } catch { log.warn(1); }\nlog.debug(2);\nlog.info(3);\n";
  const inside = { pattern: "log.$M($$$)", inside: { kind: "catch_clause", stopBy: "end" } };
  expect(await codesOf({ subject: "node", select: inside }, "a.ts", source)).toEqual(["1 log.warn(1)"]);
  const select = { rule: { pattern: "log.$M($$$)" }, constraints: { M: { regex: "^debug$" } } };
  expect(await codesOf({ subject: "node", select }, "a.ts", source)).toEqual(["2 log.debug(2)"]);
});

test.for([{ pattern: "log.(((" }, { pattern: "a(); b();" }, { kind: "no_such_node" }, { patern: "a" }])(
  "a selector that means nothing says so, with an example: %j",
  async (select) => {
    expect(await extractSubjects({ subject: "node", select }, "a.ts", "a();")).toMatchObject({
      gap: "selector",
      skipped: expect.stringMatching(/^select cannot be read as TypeScript: .+logger\.\$LEVEL/),
    });
  },
);

test("when keeps only the subjects whose text matches, however it is written", async () => {
  const source = `function a() { fetch(1); }\nfunction b() { return "${"a".repeat(900)}!"; }\n`;
  expect(await codesOf({ subject: "function", when: "fetch\\(|axios" }, "a.ts", source)).toHaveLength(1);
  // An engine that backtracks would never finish this.
  expect(await codesOf({ subject: "function", when: '"(a+)+"' }, "a.ts", source)).toEqual([]);
});

test("the heredoc of a one-line test is part of it", async () => {
  const one = 'it("greets") { expect(page).to have_text(<<~TEXT) }\n  Hello\nTEXT';
  expect(await codesOf({ subject: "test" }, "a.rb", `A = <<~A\n  a\nA\n${one}\nB = <<~B\n  b\nB\n`)).toEqual([
    `4 ${one}`,
  ]);
});
