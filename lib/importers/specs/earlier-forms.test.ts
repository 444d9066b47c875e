import { expect, test } from "vitest";
import { findEarlierForms } from "./earlier-forms";

/** A file of two tests with `%` where one gains a line, and that line. */
test.for([
  [
    "a.java",
    "class A {\n@Test\nvoid a() {\ngo();\n%}\n@Test\nvoid b() {}\n}",
    'assertEquals("Hi", title());',
  ],
  ["a.rs", "#[test]\nfn a() {\ngo();\n%}\n#[test]\nfn b() {}", 'assert_eq!(title(), "Hi");'],
  [
    "a.cs",
    "class A {\n[Fact]\nvoid A()\n{\nGo();\n%}\n[Fact]\nvoid B() {}\n}",
    'Assert.Equal("Hi", Title());',
  ],
  [
    "a.php",
    "<?php class A {\n/** @test */\nfunction a() {\ngo();\n%}\n}",
    "$this->assertSame('Hi', title());",
  ],
  ["a.php", "<?php it('a', function () {\n$this->get('/')\n->assertOk()\n%;\n});", "->assertSee('Hi')"],
])("a test of %s that gained a check of content is found as it was (%#)", async ([path, file, check]) => {
  const revision = { path, before: file.replace("%", ""), after: file.replace("%", () => `${check}\n`) };
  const found = await findEarlierForms(revision, { subject: "test", assertions: [] });
  expect(found).toMatchObject([{ evidence: `strengthened it with: ${check}` }]);
  expect(found[0].state.code).not.toContain("Hi");
});
