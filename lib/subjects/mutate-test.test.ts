import { expect, test } from "vitest";
import { mutateTest } from "./mutate-test";

test.for([
  [
    "ruby",
    'it "a" do\n  visit cart_path\n  expect(page).to have_current_path("/cart")\n\n  # The heading\n  expect(page).to have_text("Café") # shown\nend',
    'it "a" do\n  visit cart_path\n  expect(page).to have_current_path("/cart")\nend',
  ],
  [
    "ruby",
    'test "a" do\n  assert_select "ul" do\n    assert_select "li", "One"\n    assert_select "li", 2\n  end\n  assert_text <<~T\n    Hi\n  T\nend',
    'test "a" do\n  assert_select "ul" do\n    assert_select "li", 2\n  end\nend',
  ],
  [
    "typescript",
    'test("a", async ({ page }) => {\n  await expect(page).toHaveURL("/a");\n  await expect(\n    page.getByText("Hi"),\n  ).toBeVisible();\n});',
    'test("a", async ({ page }) => {\n  await expect(page).toHaveURL("/a");\n});',
  ],
  [
    "csharp",
    '[Fact]\npublic void A()\n{\n    Assert.True(Open());\n    #region Text\n    // The heading\n    Assert.Equal("Hi", Title());\n    #endregion\n}',
    "[Fact]\npublic void A()\n{\n    Assert.True(Open());\n    #region Text\n    #endregion\n}",
  ],
  ["tsx", 'it("a", () => expect(view()).toHaveTextContent("Hi"));', 'it("a", () => {});'],
  [
    "python",
    'def test_a(client):\n    r = client.get("/")\n    assert r.status_code == 200, "down"\n    with x():\n        assert "Hi" in r.text\n        self.assertContains(r, name)',
    'def test_a(client):\n    r = client.get("/")\n    assert r.status_code == 200, "down"\n    with x():\n        pass',
  ],
  [
    "go",
    'func TestA(t *testing.T) {\n\tw := get("/")\n\tif w.Code != 200 {\n\t\tt.Fatal("down")\n\t}\n\tif !strings.Contains(w.String(), "Hi") {\n\t\tt.Error("no")\n\t}\n\tassert.Equal(t, "Hi", w.Title)\n}',
    'func TestA(t *testing.T) {\n\tw := get("/")\n\tif w.Code != 200 {\n\t\tt.Fatal("down")\n\t}\n}',
  ],
  [
    "go",
    'func TestA(t *testing.T) {\n\tw := get("/")\n\tbody := w.String()\n\tassert.Contains(t, body, "Hi")\n}',
    'func TestA(t *testing.T) {\n\tw := get("/")\n\t_ = w.String()\n}',
  ],
  [
    "java",
    '@Test\nvoid a() {\n  assertEquals(2, count(), "two");\n  assertTrue("open", isOpen());\n  assertEquals("Hi", title(), "wrong");\n  assertTrue(name().contains("Al"), "wrong");\n  assertThat(name()).isEqualTo("Al");\n}',
    '@Test\nvoid a() {\n  assertEquals(2, count(), "two");\n  assertTrue("open", isOpen());\n}',
  ],
  [
    "java",
    '@Test\nvoid a() {\n  mvc.perform(get("/a"))\n    .andExpect(status().isOk())\n    .andExpect(content().string("Hi"));\n}',
    '@Test\nvoid a() {\n  mvc.perform(get("/a"))\n    .andExpect(status().isOk());\n}',
  ],
  [
    "rust",
    '#[test]\nfn a() {\n    let page = get("/").expect("down");\n    assert_eq!(page.count, 2, "two");\n    assert!(page.name.contains("Al"));\n    assert_eq!(page.title, "Hi")\n}',
    '#[test]\nfn a() {\n    let page = get("/").expect("down");\n    assert_eq!(page.count, 2, "two");\n}',
  ],
  [
    "csharp",
    '[Fact]\npublic void A()\n{\n    Assert.Throws<E>(() => Get("x"));\n    Assert.True(rows["a"].IsOpen, "open");\n    Assert.Equal("Hi", title);\n    name.Should().Be("Al");\n}',
    '[Fact]\npublic void A()\n{\n    Assert.Throws<E>(() => Get("x"));\n    Assert.True(rows["a"].IsOpen, "open");\n}',
  ],
  [
    "php",
    "public function testA()\n{\n    $r = $this->get('/a')->assertOk()->assertSee('Hi');\n    $r->assertSee('Al')->assertSee($name);\n    $this->assertCount(2, $rows, 'two');\n    self::assertSame('Hi', $title);\n}",
    "public function testA()\n{\n    $r = $this->get('/a')->assertOk();\n    $this->assertCount(2, $rows, 'two');\n}",
  ],
  [
    "php",
    "it('a', function () {\n    expect($count)->toBe(2);\n    expect($title)->toBe('Hi');\n})->skip();",
    "it('a', function () {\n    expect($count)->toBe(2);\n})->skip();",
  ],
  [
    "php",
    "<?php\nclass A {\n  function testA() {\n    go();\n    $this->assertSame('Hi', $title);\n  }\n}\n",
    "<?php\nclass A {\n  function testA() {\n    go();\n  }\n}\n",
  ],
])("a %s test loses its content assertions and nothing else (%#)", async ([language, code, mutant]) => {
  expect(await mutateTest(code, language, [])).toMatchObject({ code: mutant });
});

test("a test that checks no content has no mutant", async () => {
  const code = 'test "a" do\n  click_on "Pay"\n  assert_current_path "/paid"\n  assert_selector "h1"\nend';
  expect(await mutateTest(code, "ruby", [])).toEqual({
    skipped: expect.stringContaining("no content assertion"),
  });
});

test("a helper that may check content blocks the mutant until it is named", async () => {
  const code = 'test "a" do\n  visit "/"\n  assert_text "Hi"\n  assert_banner\nend';
  expect(await mutateTest(code, "ruby", [])).toMatchObject({ detail: "assert_banner" });
  expect(await mutateTest(code, "ruby", ["assert_banner"])).toMatchObject({
    code: 'test "a" do\n  visit "/"\nend',
  });
});

test.for([
  ["csharp", '[Fact]\nvoid A()\n{\n    var row = Assert.Single(rows, "Hi");\n    Use(row);\n}'],
  ["csharp", '[Fact]\nvoid A() => Assert.Equal("Hi", Title());'],
  ["java", '@Test\nvoid a() {\n  try {\n    assertEquals("Hi", read());\n  } catch (IOException e) {}\n}'],
  ["rust", '#[test]\nfn a() {\n    let n = match get() { Ok(n) => n, Err(e) => assert_eq!(e, "no") };\n}'],
])("a %s test that would not compile without its assertion has no mutant (%#)", async ([language, code]) => {
  expect(await mutateTest(code, language, [])).toEqual({
    skipped: expect.stringContaining("not be valid code"),
  });
});
