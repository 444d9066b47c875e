import { expect, test } from "vitest";
import { extractSubjects } from "./extract-subjects";

const cut = async (kind, path, source) => (await extractSubjects({ subject: kind }, path, source)).subjects;

test.for([
  [
    "a_spec.rb",
    `describe "é😀" do
  before { it = 1 }
  it("a") { ok }
  it "is pending"
  scenario "b", js: true do
    page.should have_text("x")
  end
  should "c" do
  end
  should respond_with :ok
  test "d" do
  end
  view_test "v" do
  end
  with_test :setting do
  end
  def test_e
  end
  def helper
  end
end`,
    [
      'it("a") { ok }',
      'scenario "b", js: true do',
      'should "c" do',
      "should respond_with :ok",
      'test "d" do',
      'view_test "v" do',
      "def test_e",
    ],
  ],
  [
    "a.spec.tsx",
    `test.describe("x", () => {
  test.beforeEach(async () => {});
  test("a", async () => {
    await test.step("inner", () => <p>it("no")</p>);
  });
  it.each([1, 2])("b", function () {});
  it.todo("later");
  /x/.test("y");
});`,
    ['test("a", async () => {', 'it.each([1, 2])("b", function () {});'],
  ],
  ["a.test.ts", 'it.only("a", () => <number>1);', ['it.only("a", () => <number>1);']],
  [
    "test_a.py",
    "class TestA:\n    @mark.slow\n    def test_a(self):\n        pass\n@pytest.fixture\ndef test_client(): pass\nasync def test_b(): pass\ndef helper(): pass\n",
    ["@mark.slow", "async def test_b(): pass"],
  ],
  [
    "a_test.go",
    "package a\nfunc TestMain(m *testing.M) {}\nfunc TestA(t *testing.T) {\n}\nfunc Testify() {}\nfunc (s *S) TestB() {}\n",
    ["func TestA(t *testing.T) {", "func (s *S) TestB() {}"],
  ],
])("finds the tests of %s", async ([path, source, firstLines]) => {
  expect((await cut("test", path, source)).map(({ state }) => state.code.split("\n")[0])).toEqual(firstLines);
});

test("a test is the same whatever its nesting and line endings", async () => {
  const subjects = await cut(
    "test",
    "a.rb",
    '\uFEFFcontext "x" do\r\n  it "a" do\r\n    ok\r\n  end\r\nend\r\n',
  );
  expect(subjects).toEqual([{ state: { path: "a.rb", code: 'it "a" do\n  ok\nend' }, line: 2, endLine: 4 }]);
});

test.for([
  [
    "a.rb",
    '#!/usr/bin/env ruby\nclass A\n  # one\n  # two\n  def a\n    # inner\n    x = "# no"\n    y # beside\n    # last\n  end\n  def b; end\nend\n',
    [
      ["# one\n# two", 'def a\n  # inner\n  x = "# no"\n  y # beside\n  # last\nend'],
      ["# inner", 'x = "# no"'],
      ["# beside", "y"],
      ["# last", ""],
    ],
  ],
  [
    "a.jsx",
    "/**\n * Doc\n */\nexport const a = 1;\nconst b = (\n  <div>\n    {/* note */}\n    <p>hi</p>\n  </div>\n);\n",
    [
      ["/**\n * Doc\n */", "export const a = 1;"],
      ["{/* note */}", "<p>hi</p>"],
    ],
  ],
  ["a.go", "package a\nfunc A() {\n\t// Exclusive\n\tend := 1\n}\n", [["// Exclusive", "end := 1"]]],
  ["a.rb", "range(\n  # Exclusive\n  end: 1\n)\n", [["# Exclusive", "end: 1"]]],
  ["a.py", "def a():\n    # first\n    x = 1\n    y = 2\n", [["# first", "x = 1"]]],
  ["a.go", "package a\nfunc A() {\n\t// first\n\tx := 1\n\ty := 2\n}\n", [["// first", "x := 1"]]],
])(
  "a run of comment lines in %s is one subject, with the code under it",
  async ([path, source, expected]) => {
    expect((await cut("comment", path, source)).map(({ state }) => [state.comment, state.code])).toEqual(
      expected,
    );
  },
);

test.for([
  ["file", "a.png", "\0PNG", "not a text file"],
  ["test", "a.kt", "fn a() {}", "read only in Ruby"],
  ["comment", "a.rb", "x = 1", "no comments found"],
])("%s subjects of %s are skipped with a reason", async ([kind, path, source, reason]) => {
  expect(await extractSubjects({ subject: kind }, path, source)).toMatchObject({
    subjects: [],
    skipped: expect.stringContaining(reason),
  });
});
