import { expect, test } from "vitest";
import { extractSubjects } from "./extract-subjects";

const select = (rule, path, source) => extractSubjects({ subject: "node", select: rule }, path, source);

/** For each file, with `%` for the code: a pattern, the code that it must pick, and what follows that code. */
const PATTERNS = [
  [
    "a.php",
    "<?php function f() { %; }",
    [
      ["$this->x($$$)", "$this->x(1, 2)"],
      ["X::y($$$)", "X::y(1)"],
      ["var_dump($$$)", "var_dump($a)"],
      ["new X($$$)", "new X(1)"],
      ["throw new Error($A)", "throw new Error(1)"],
      ["$A = $B", "$a = 1"],
      ["$this->$P = $V", "$this->a = 1"],
      ["echo $A", "echo $a;"],
      ["if ($C) { $$$ }", "if ($a) { b(); c(); }"],
      ["foreach ($L as $V) { $$$ }", "foreach ($a as $b) { c(); }"],
    ],
  ],
  ["a.php", "<?php $rows['a']; try {} %;", [["catch ($T $E) { $$$ }", "catch (E $e) { a(); }"]]],
  ["a.php", "<?php $rows['a']; %;", [["$_GET[$A]", "$_GET['a']"]]],
  [
    "a.rs",
    "fn f() { %; }",
    [
      ["$A.unwrap()", "a.b().unwrap()"],
      ["println!($$$)", 'println!("{}", 1)'],
      ["let $A = $B", "let a = 1;"],
      ["return Err($E)", "return Err(e)"],
    ],
  ],
  [
    "a.go",
    "package a\nfunc f() { % }",
    [
      ["fmt.Println($$$)", "fmt.Println(1)"],
      ["$A := $B", "a := 1"],
      ["defer $A.Close()", "defer a.Close()"],
      ["return errors.New($A)", "return errors.New(a)"],
    ],
  ],
  ["a.go", "package a\nvar a = %", [["os.Args", "os.Args"]]],
  ["a.go", "package a\nvar a %", [["sync.Mutex", "sync.Mutex"]]],
  [
    "a.java",
    "class A { void f() { %; } }",
    [
      ["new X($$$).run()", "new X(1).run()"],
      ["$A = $B", "a = 1"],
      ["throw new Error($A)", "throw new Error(a);"],
      ["if ($C) { $$$ }", "if (a) { b(); c(); }"],
    ],
  ],
  ["a.java", "class A { % }", [["private int $N = $V;", "private int n = 1;"]]],
  [
    "a.cs",
    "class A { void F() { %; } }",
    [
      ["Console.WriteLine($$$)", "Console.WriteLine(1)"],
      ["$A = $B", "a = 1"],
      ["new X($$$)", "new X(1)"],
      ["throw new Error($A)", "throw new Error(a);"],
    ],
  ],
  [
    "a.cs",
    "class A { % void F() {} }",
    [
      ["[Obsolete($$$)]", "[Obsolete(a)]"],
      ["async void $F($$$) { $$$ }", "async void G() { a(); }"],
    ],
  ],
  ["a.ts", "try {} %", [["catch ($E) { $$$ }", "catch (e) { a(); }"]]],
  ["a.ts", "f({ % })", [["retry: $N", "retry: 3"]]],
  ["a.py", "get(url, %)", [["verify=False", "verify=False"]]],
  ["a.py", "try: pass\n%", [["except $E: pass", "except E: pass"]]],
  [
    "a.rb",
    "%",
    [
      ["sleep($$$)", "sleep 1"],
      ["sleep($$$)", "sleep(1)"],
      ["raise $E, $M", 'raise E, "a"'],
    ],
  ],
].flatMap(([path, file, rows]) => rows.map(([pattern, code]) => [path, pattern, code, file]));

test.for(PATTERNS)("in %s, %s picks %s", async ([path, pattern, code, file]) => {
  const { subjects } = await select(
    { pattern },
    path,
    file.replace("%", () => code),
  );
  expect(subjects.map(({ state }) => state.code)).toEqual([code]);
});

test.for([
  ["a.php", "a(); b();"],
  ["a.php", "var_dump($$$"],
  ["a.go", "a()\nb()"],
  ["a.py", "a()\nb()"],
  ["a.rb", "a\nb"],
  ["a.java", "a(1"],
  ["a.rs", "a(); b()"],
  ["a.cs", "if ($C) { $$$ }"],
  ["a.ts", " "],
])("in %s, a pattern that cannot match says so: %j", async ([path, pattern]) => {
  expect(await select({ pattern }, path, "a")).toMatchObject({ gap: "selector" });
});

test("the rest of a rule sees what its pattern binds", async () => {
  const rule = { pattern: "$A.close()", all: [{ inside: { pattern: "if ($A) $$$", stopBy: "end" } }] };
  const { subjects } = await select(rule, "a.ts", "if (a) a.close();\nif (a) b.close();");
  expect(subjects.map(({ state }) => state.code)).toEqual(["a.close()"]);
});
