import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { extractSubjects } from "../extract-subjects";
import { LANGUAGES, languageOf } from "../languages";
import { findDefined } from "../node-subject";
import { withSyntaxTree } from "../syntax-tree";

const codesOf = async (selection, path, source) =>
  (await extractSubjects(selection, path, source)).subjects.map(({ state }) => state.code);

test.for([
  [
    "a.rs",
    "/// Doc\n#[derive(Debug)]\n#[serde(default)]\nstruct A;\nstruct B;",
    "#[derive(Debug)]\n#[serde(default)]\nstruct A;",
  ],
  ["a.rs", "fn a() { vec![\n// Why\nb(1),\nc(2)] }", "b(1),"],
  ["a.rs", 'fn a() { app\n// Why\n.route("/", get(b))\n.go(); }', '.route("/", get(b))'],
  ["a.ts", "class A {\n// Why\n@Get()\nlist() {}\nother() {}\n}", "@Get()\nlist() {}"],
  ["a.rb", "# Why\nmodule A\n  B = 1\nend", "module A\n  B = 1\nend"],
  ["a.java", "class A {\n/** Doc */\n@Override\npublic void a() {}\n}", "@Override\npublic void a() {}"],
  ["a.cs", "class A {\n[Fact]\n// Why\npublic void B()\n{\n}\n}", "public void B()"],
  ["a.php", "<?php class A {\n/** Doc */\n#[Pure]\nfunction a() {}\n}", "#[Pure]\nfunction a() {}"],
])("the code under a comment in %s is more than its first word (%#)", async ([path, source, code]) => {
  expect(await codesOf({ subject: "comment" }, path, source)).toEqual([code]);
});

test.for([
  [
    "a.tsx",
    "const A = React.memo(forwardRef(function B() {}));\nuse(function log() {});\nconst c = (() => 1) as C;\nconst no = rows.map(() => 1);\nclass D {\n  async #e() {}\n}",
    ["A", "log", "c", "#e"],
  ],
  ["a.rb", "def self.ok? = 1\ndef a=(b)\nend\nC = ->(d) { d }", ["ok?", "a=", "C"]],
  ["a.py", "async def a(): pass\nb = lambda: 1", ["a", "b"]],
  ["a.go", "package a\nfunc (s *S) A() {\n\tb := func() {}\n}", ["A", "b"]],
  ["a.java", "class A {\n  A() {}\n  <T> List<T> b(\n int n) {}\n  F c = x -> 1;\n}", ["A", "b", "c"]],
  ["a.rs", "pub async fn a() {\n  let b = move |x| x;\n}", ["a", "b"]],
  ["a.cs", "class A {\n  A(int n)\n  {}\n  int I.B() => 1;\n  F c = () => 1;\n}", ["A", "B", "c"]],
  ["a.php", "<?php\nfunction a() {}\n$b = static fn () => 1;", ["a", "b"]],
])("the functions of %s are found, and its expression finds their names", async ([path, source, names]) => {
  const language = LANGUAGES[languageOf(path)];
  const defined = await withSyntaxTree(languageOf(path), source, (root) =>
    findDefined({ root, source, language }, language.functions),
  );
  expect(defined.map(({ name }) => name)).toEqual(names);
  for (const { name, line } of defined) {
    const input = source.split("\n")[line - 1];
    expect(execFileSync("grep", ["-oE", language.definitions.grep], { input, encoding: "utf8" })).toContain(
      name,
    );
  }
});

test.for([
  ["a.go", "package a\nfunc a() { if b {} else if c {} }", 1],
  ["a.java", "class A { void a() { if (b) if (c) {} else if (d) {} } }", 2],
  ["a.cs", "if (b) if (c) {} else if (d) {}", 2],
])("an else-if in %s belongs to its if, and a nested one does not", async ([path, source, count]) => {
  expect(await codesOf({ subject: "node", select: "if" }, path, source)).toHaveLength(count);
});

test("C# with a condition in the middle of a declaration is read whole, and cut as it was written", async () => {
  const method = "void B(params Span<int> n)\n{\n#if X\nC();\n#else\nD();\n#endif\n}";
  const source = `class A : I\n#if X\n, J\n#endif\n{\n${method}\n}`;
  expect(await extractSubjects({ subject: "function" }, "a.cs", source)).toMatchObject({
    subjects: [{ state: { code: method } }],
    unread: [],
  });
});
