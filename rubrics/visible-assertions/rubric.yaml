format: 1
title: UI specs assert what the user sees
description: >-
  A UI spec that checks only the URL, a selector or the database still passes when the page is blank.
  This rubric asks each test for at least one assertion on something that a person would see.
  Add your team's own helpers to the pattern, which needs no judge.
role: check
subject: test
applies:
  include:
    - "spec/{system,features,components}/**/*_spec.rb"
    - "test/system/**/*_test.rb"
passWhen: true
target:
  falseRejections: 0.05
floor:
  catches: 0.5
repair: |
  Add an assertion on something that a person would see: a heading, a message, a row or the value of a field.
  A path, a selector or a database record alone is not enough. Keep the assertions that are already there.
variants:
  # Each framework's documented ways to assert text, links, buttons and fields. One match is enough.
  - id: calls
    pattern:
      regex:
        # Capybara and Rails
        - '\b(assert|refute|have|has|must_have|wont_have)_(no_)?(text|content|link|button|link_or_button|field|(un)?checked_field|table|title)\b'
        - '\b(have|has)_(no_)?select\b'
        - '\b(assert|refute|have|has|must_have|wont_have)_(no_)?(selector|css|xpath|element|select|dom)\b(.*,\n)*.*(\b(exact_)?text:|:text =>|, ["\x27/])'
        - '\b(assert|refute|expect)(.*,\n)*.*\.(text|value|title|body|html)\b'
        # Playwright and jest-dom
        - '\.to(Have|Contain)(Text|TextContent|Values?|DisplayValue|FormValues|Title|Accessible\w+|ErrorMessage|Screenshot)\(|\.to(BeChecked|MatchAriaSnapshot)\('
        - '\bexpect(\.soft)?\([^;]*?(By(Text|Label|LabelText|Placeholder|PlaceholderText|AltText|Title|DisplayValue|Role)\(|\b(hasText|textContent|innerText|inputValue)\b)'
        - '\bexpect(\.soft)?\([\w.]+\)\.(toBeVisible|toBeInTheDocument)\('
        # Testing Library's queries throw, so one that stands alone is an assertion
        - '^\s*(await )?(\w+\.)?(find|get)(All)?By(Text|LabelText|AltText|Title|DisplayValue|Role)\([^()]*\);?\s*$'
        # Cypress
        - '\.(should|and)\(\s*["\x27](not\.)?(contain|have\.(text|value)|include\.text|be\.checked)|\.contains\([^()]*\)(\s*\.should\(|;?\s*$)'
  # Learns from your labels which words good and bad tests hold.
  - id: learned
    learned: {}
  # The first thing one would type. With no criteria, the judge has to guess what "good" means.
  - id: vague
    statement: This is a good UI test.

  # Asks one narrow question, and says in plain English what counts on each side.
  - id: plain-english
    statement: This test asserts something that a user can see on the page.
    trueWhen:
      - It expects the page to have visible text
      - It expects a heading or a message to be shown
      - It expects a button or a link with a given label
      - It expects a form field to show a value
    falseWhen:
      - It checks only the URL
      - It checks only a CSS class or a test id
      - It checks only database records
      - It checks only that an email or a job was queued

  # Names the calls of Capybara, Playwright and Testing Library, so that the judge need not infer them.
  # It leaves out the team's own helpers, so a good spec that relies on one can be rejected.
  - id: named-calls
    statement: This test asserts something that a user can see on the page.
    trueWhen:
      - expect(page).to have_content
      - expect(page).to have_text
      - have_button
      - have_link
      - have_field
      - have_select
      - "have_css with text:"
      - assert_text
      - toHaveText
      - toContainText
      - expect(getByText).toBeVisible
    falseWhen:
      - Only have_current_path
      - Only assert_current_path
      - Only toHaveURL
      - Only have_css with a class or an id
      - Only a record's count or reload
      - Only have_been_enqueued
      - Only toHaveBeenCalled

  # Adds the team's helpers, which assert visible text under other names: the fix is the question, not the threshold.
  # Each name has a line to itself, because the embedded matcher finds a bare name more easily than one in a sentence.
  - id: team-helpers
    statement: This test asserts something that a user can see on the page.
    trueWhen:
      - expect(page).to have_content
      - expect(page).to have_text
      - have_button
      - have_link
      - have_field
      - have_select
      - "have_css with text:"
      - assert_text
      - toHaveText
      - toContainText
      - expect(getByText).toBeVisible
      - have_section
      - have_flash
      - have_table_row
    falseWhen:
      - Only have_current_path
      - Only assert_current_path
      - Only toHaveURL
      - Only have_css with a class or an id
      - Only a record's count or reload
      - Only have_been_enqueued
      - Only toHaveBeenCalled
