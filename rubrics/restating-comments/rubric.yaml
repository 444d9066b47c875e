format: 1
title: Comments say what the code cannot
description: >-
  Rejects a comment that only repeats the code under it.
  This is a matter of taste, so the learned variant takes yours from about thirty labels.
  The wordings need a judge that reasons, and the embedded matcher is weak here.
  To get one, set TYPESAFE_API_KEY for Jev, or name a system-one or logprobs server in rubrics/judges.yaml.
role: check
subject: comment
applies:
  include:
    - "**/*.{rb,ts,tsx,js,jsx,py,go}"
passWhen: false
target:
  falseRejections: 0.05
floor:
  catches: 0.5
repair: |
  Delete this comment, or replace it with what the code cannot say: the reason, a constraint, a unit or a warning.
  If the code is unclear without it, choose a better name instead.
variants:
  # Learns from your labels, and sees how much of a comment is in the code under it.
  - id: learned
    learned: {}
  # The first thing one would type. "Unnecessary" is a matter of taste, and the judge has its own.
  - id: vague
    statement: This comment only restates the code and is unnecessary.

  # Replaces taste with a test that can be applied: does the reader learn anything that the code does not say?
  - id: plain-english
    statement: The comment only restates the code under it.
    trueWhen:
      - It describes what the next line does
      - It repeats the name of the function or variable as a sentence
      - It lists the steps that the code takes
    falseWhen:
      - It explains why the code is written this way
      - It warns of a constraint that the code does not show
      - It describes a workaround for a bug elsewhere
      - It gives a unit or the meaning of a special value

  # Names the usual forms on each side, and exempts directives: they explain nothing, but a tool reads them.
  - id: named-forms
    statement: The comment only restates the code under it.
    trueWhen:
      - It narrates the code with get, set, create, check, loop or return
      - It repeats the name of the function or variable as a sentence
      - It lists the steps that the code takes
      - Its parameter docs repeat the parameter names
      - Its reason is just the condition in the code
    falseWhen:
      - It says what would break otherwise
      - It says what must happen first or stay in sync
      - It describes a quirk of a browser, a vendor or a library
      - It cites a law, a contract or a standard
      - It gives a unit such as seconds, cents or bytes
      - It gives the meaning of nil, zero or another special value
      - rubocop:disable
      - eslint-disable
      - "@ts-expect-error"
      - noqa
      - pylint disable
      - go:embed
      - go:generate
      - nolint
