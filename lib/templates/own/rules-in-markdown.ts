import type { Nodes, Paragraph } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";

export interface RuleText {
  text: string;
  line: number;
  endLine: number;
}

const COMMAND =
  /^(please |only |always )?(use|add|keep|write|put|name|include|follow|make|handle|return|wrap|document|test|no|avoid|prefer|ensure)\b/i;
const OBLIGATION =
  /\b(must|should|never|always|do not|don['’]t|avoid|prefer|not allowed|forbidden|required|make sure)\b/i;
/** A heading or an opening line that turns the items under it round. */
const PROHIBITION = /^\W*(you )?(must |should )?(never|do not|not|don['’]ts?|avoid|forbidden)\W*$/i;
/** An entry of a list of commands, folders or links. */
const ENTRY = /^(`[^`]*`|[^:]{1,30}:)\s*([-–—:]|`[^`]*`$|$)/;
/** Under such a heading a page describes the project, or how to run it. */
const BACKGROUND =
  /\b(set ?up|setting up|install|getting started|requirements|prerequisites|commands|running|(project|repo\w*|directory) (structure|layout)|architecture|overview|stack|licen[sc]e)/i;
/** What is written for agents is mostly rules. In a guide for people, only what stands under such a heading is. */
const STYLE = /\b(style|rules|conventions|standards|guidelines|practices)\b/i;
const PROHIBITS = /\b(never|always|do not|don['’]t|avoid)\b/i;
/** A sentence that the list under it completes. */
const OPEN_ENDED = /\b(be|must|should|to):$/i;
const LEAST_WORDS = 2;
const MOST_CHARS = 400;

const sentences = new Intl.Segmenter("en", { granularity: "sentence" });

function textOf(node: Nodes): string {
  if (node.type === "inlineCode") return `\`${node.value}\``;
  if (node.type === "break") return "\n";
  if (node.type === "text" || (node.type === "html" && !node.value.startsWith("<!--"))) return node.value;
  return "children" in node ? node.children.map(textOf).join("") : "";
}

const isDirective = (text: string): boolean => COMMAND.test(text) || OBLIGATION.test(text);

/** A paragraph may hold a rule on each line, or one that is wrapped over several. */
function linesOf(paragraph: Paragraph, isItem: boolean): RuleText[] {
  let line = paragraph.position?.start.line ?? 1;
  const text = textOf(paragraph);
  return (isItem ? [text] : text.split(/(?<=[.!])\n/)).map((part) => {
    const first = line;
    line += part.split("\n").length;
    return {
      text: part
        .replace(/\s+/g, " ")
        .replace(/^\[[ x]\] /i, "")
        .trim(),
      line: first,
      endLine: line - 1,
    };
  });
}

/** What a paragraph asks for. A bullet is taken whole, and of prose only the sentences that give an order. */
function ruleIn(text: string, isBullet: boolean): string {
  if (isBullet && text.length <= MOST_CHARS)
    return isDirective(text) || !(ENTRY.test(text) || / — /.test(text)) ? text : "";
  const orders = [...sentences.segment(text)].map(({ segment }) => segment).filter(isDirective);
  return orders.join("").trim();
}

/** The rules in a page of instructions, by the shape of their words. Code, tables and lists of links are passed over. */
export function rulesInMarkdown(markdown: string, { isForAgents = true } = {}): RuleText[] {
  const rules: RuleText[] = [];
  /** By depth, for the headings that stand over the text. */
  let headings: string[] = [];
  const isBackground = () => headings.slice(headings[1] ? 1 : 0).some((heading) => BACKGROUND.test(heading));

  function read(nodes: readonly Nodes[], outerLead: string, item?: "bullet" | "step"): void {
    let lead = outerLead;
    for (const node of nodes) {
      const text = node.type === "heading" || node.type === "paragraph" ? textOf(node).trim() : undefined;
      if (node.type === "heading")
        headings = Object.assign(headings.slice(0, node.depth), { [node.depth - 1]: text });
      if (text !== undefined && PROHIBITION.test(text)) lead = "Never: ";
      else if (node.type === "heading") lead = "";
      else if (node.type === "blockquote") read(node.children, lead);
      else if (node.type === "list")
        for (const { children } of node.children) read(children, lead, node.ordered ? "step" : "bullet");
      else if (node.type === "paragraph") {
        if (!item) lead = "";
        if (text?.startsWith("|") || node.children.every(({ type }) => type === "link")) continue;
        for (const part of linesOf(node, item !== undefined)) {
          const rule = ruleIn(
            part.text,
            (item === "bullet" && (isForAgents || headings.some((heading) => STYLE.test(heading)))) ||
              lead !== "",
          );
          if (isBackground() && !lead && !PROHIBITS.test(rule)) continue;
          const isWhole =
            rule.split(" ").length >= LEAST_WORDS &&
            (!rule.endsWith(":") || (OBLIGATION.test(rule) && !OPEN_ENDED.test(rule)));
          if (isWhole)
            rules.push({ ...part, text: (OBLIGATION.test(rule) ? "" : lead) + rule.replace(/:$/, "") });
        }
      }
    }
  }

  read(fromMarkdown(markdown).children, "");
  return rules;
}
