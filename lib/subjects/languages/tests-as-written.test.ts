import { expect, test } from "vitest";
import { extractSubjects } from "../extract-subjects";

const codesOf = async (path, source, testNames) =>
  (await extractSubjects({ subject: "test", testNames }, path, source)).subjects.map(
    ({ state }) => state.code,
  );

/** Each row is a path, the lines that are tests, the file with `%` for them, and any `testNames`. */
test.for([
  [
    "a.ts",
    [
      'base("a", () => {});',
      'admin.skip("b", () => {});',
      'both("c", () => {});',
      'onCI("d", () => {});',
      'ava("e", (t) => {});',
      'own("f", () => {});',
    ],
    `import ava from "ava";
import { test as base } from "@playwright/test";
import { shopTest as own } from "./fixtures";
const admin = base.extend<A>({}).extend({});
const both = mergeTests(a, b), onCI = process.env.CI ? it : it.skip;
const step = base.step, schema = z.extend({});
%
admin.describe("no", () => {});
step("no", () => {});
schema("no", () => {});`,
    ["shopTest"],
  ],
  [
    "a.js",
    [
      "it.each`\n  a\n  1\n`('a', ({ a }) => {});",
      'Deno.test("b", () => {});',
      "Deno.test(function c() {});",
      'Deno.test({ name: "d", fn() {} });',
      'check("e", () => {});',
      't.test("f", () => {});',
    ],
    'const { test: check } = require("node:test");\n%',
    ["t.test"],
  ],
  [
    "a.rb",
    [
      "it { is_expected.to be_valid }",
      "it { should be_open }",
      "should validate_presence_of(:name)",
      'should_not allow_value("x").for(:age)',
      'should redirect_to("home") { root_path }',
      "should set_flash[:notice]",
      "should eq(<<~A)\n  a\nA",
      'story "a" do\nend',
    ],
    'should "be written later"\nbefore { should be_open }\ndef check\n  should be_open\nend\n%',
    ["story"],
  ],
  [
    "a.py",
    [
      '@pytest.mark.asyncio\n@mark.parametrize("a", [1])\nasync def test_a(a):\n    pass',
      '@ward.test("b")\ndef _():\n    pass',
    ],
    "%\n@cache\ndef helper(): pass",
    ["ward.test"],
  ],
  ["a.go", ['It("a", func() {})'], 'package a\nvar _ = Describe("x", func() {\n%\n})', ["It"]],
  [
    "a.java",
    [
      "@Test(expected = E.class) public void a() {}",
      "@ParameterizedTest\n@ValueSource(ints = 1)\nvoid b(int n) {}",
      "@org.junit.Test void c() {}",
      "@Property void d() {}",
    ],
    "class A {\n@BeforeEach void set() {}\npublic void testHelper() {}\n%\n}",
    ["Property"],
  ],
  [
    "a.java",
    ["public void a() {}"],
    "@Test class A {\n@BeforeMethod public void set() {}\nvoid helper() {}\n%\n}",
  ],
  ["a.java", ["public void testA() {}"], "class A extends TestCase {\npublic void setUp() {}\n%\n}"],
  [
    "a.rs",
    [
      "#[test]\n// Why\n#[should_panic]\nfn a() {}",
      '#[tokio::test(flavor = "x")]\nasync fn b() {}',
      "#[rstest]\n#[case(1)]\nfn c(#[case] n: u8) {}",
      "#[own::check]\nfn d() {}",
    ],
    "#[cfg(test)]\nfn helper() {}\n#[latest]\nfn other() {}\n%",
    ["own.check"],
  ],
  [
    "a.cs",
    [
      "[Fact] public void A() {}",
      "[Theory]\n[InlineData(1)]\npublic async Task B(int n) {}",
      "[Category(C), TestCase<int>(1)] public void C() {}",
      "[TestMethod] public void D() => Go();",
      "[Scenario] public void E() {}",
    ],
    "[TestFixture] class A {\n[SetUp] public void Set() {}\n%\n}",
    ["Scenario"],
  ],
  [
    "a.php",
    [
      "public function testA() {}",
      "#[Test, Group('a')]\npublic function b() {}",
      "/** @test */\nfunction c() {}",
    ],
    "<?php class A {\nprivate function testHelper() {}\nabstract function testLater();\n/** me@test.com */\nfunction d() {}\n#[CoversClass(Test::class)]\nfunction e() {}\n%\n}",
  ],
  [
    "a.php",
    [
      "it('a', function ($n) {})->with([1, 2])->skip();",
      "test('b')->get('/')->assertOk();",
      "arch()->expect('dd')->not->toBeUsed();",
      "story('c', fn () => 1);",
    ],
    "<?php\nit('is written later');\nfunction login() { test()->actingAs(1); }\ndescribe('x', function () {\n%\n});",
    ["story"],
  ],
])("finds the tests of %s as people write them (%#)", async ([path, tests, file, testNames]) => {
  expect(
    await codesOf(
      path,
      file.replace("%", () => tests.join("\n")),
      testNames,
    ),
  ).toEqual(tests);
});
