/** The same words as docs/glossary.md, which a test holds it to. */
export const GLOSSARY = {
  rubric: "One narrow check: a rule, the files that it applies to, and the message that a failure prints.",
  variant:
    "One way to check the rule: a wording, a pattern or a learned model. You compare them, and publish the best.",
  wording: "The rule as a statement for a judge, with lines on when it is true and when it is false.",
  pattern: "A regular expression, a piece of syntax or a list of paths. It needs no judge.",
  "learned model": "Weights for words, fitted to your labels. It needs no judge, and you can read it.",
  judge: "The model that scores a wording.",
  subject: "What one verdict is about, such as a function or a commit message.",
  context: "What else a wording lets the judge read, such as the file around the subject.",
  case: "A subject that is kept for measuring. Cases live in a labeled set.",
  label: "What you, history or a model say of a case: good or bad.",
  group: "Cases from one file or commit. They stay together, for tuning or in the holdout.",
  score: "From 0 to 1: how far a variant holds the statement to be true.",
  threshold: "The score at which passing turns into failing.",
  "false rejection": "A good case that is wrongly blocked.",
  miss: "A bad case that is not caught.",
  mutant:
    "A bad copy of a good case, made by an edit. Mutants stand in for bad cases until there is a real one.",
  AUC: "How often a good case scores better than a bad one, whatever the threshold: 0.5 by chance, 1 at best.",
  "class gap":
    "The distance from the best-scoring bad case up to the worst-scoring good one. Below 0, they overlap.",
  tune: "The cases that you look at while you choose a variant: about two thirds.",
  holdout:
    "The other cases. Their scores stay hidden until you publish, so that they test your choice fairly.",
  pin: "A mark on a case that no later version may get wrong.",
  floor: "The share of the holdout’s bad cases that a variant must catch to be worth enforcing.",
  gate: "A limit on a whole change that needs no score, such as its size or its paths.",
  challenge: "A second question, asked only about rejections, that can turn one into advice.",
  version: "A published variant with its threshold and its evidence. It never changes.",
  release: "Which version is live, and how strictly: shadow logs, warn prints, enforce rejects.",
  card: "A rubric’s README.md, which says what is live, how well it does and what changed.",
  waiver: "A committed line that lets one wrongly rejected subject through, and says why.",
  dispute: "Someone’s word that a rejection was wrong. Once confirmed, it becomes a pinned case.",
  drift: "Scores moving away from those that a version was published with.",
  audit:
    "Rating a random sample of live verdicts without seeing them, to learn how often the check is right.",
};
