import { linesOf, textIn } from "@/components/ui/field-text";
import type { Gate } from "@/lib/rubrics/gate-schema";

export interface GateField {
  key: string;
  label: string;
  type: "number" | "text" | "lines" | "arguments";
  hint?: string;
  isRequired?: boolean;
}

const RUN: GateField = {
  key: "run",
  label: "Command",
  type: "arguments",
  hint: "The program, then one argument a line. There is no shell.",
  isRequired: true,
};
const TIMEOUT: GateField = {
  key: "timeoutSeconds",
  label: "Time limit (seconds)",
  type: "number",
  hint: "60 if empty.",
};
const REPORT: GateField = { key: "report", label: "Report file", type: "text", isRequired: true };
const MEASURED: GateField[] = [
  {
    key: "files",
    label: "Files that the report must list",
    type: "text",
    hint: "A glob. If empty, changed code but no tests.",
  },
  {
    key: "packages",
    label: "Package folders",
    type: "lines",
    hint: "One glob a line. If empty, the whole report.",
  },
];

export const GATE_FORMS: Record<Gate["kind"], { about: string; fields: GateField[] }> = {
  budget: {
    about: "Limits the size of a change.",
    fields: [
      { key: "maxChangedLines", label: "Most changed lines", type: "number" },
      { key: "maxNewFiles", label: "Most new files", type: "number" },
      { key: "ignore", label: "Files not counted", type: "lines", hint: "One glob a line." },
    ],
  },
  paths: {
    about: "Fails a change that touches certain files.",
    fields: [
      {
        key: "forbid",
        label: "Forbidden paths",
        type: "lines",
        hint: "One folder or glob a line, from the top of the repository: db/migrate, **/*.sql",
        isRequired: true,
      },
    ],
  },
  command: {
    about: "Runs a linter on the staged content. The workbench itself never runs it.",
    fields: [
      RUN,
      {
        key: "files",
        label: "Files to pass to it",
        type: "text",
        hint: "A glob. If empty, it gets no names.",
      },
      TIMEOUT,
    ],
  },
  golden: {
    about: "Compares a command’s output with a frozen file. The workbench itself never runs it.",
    fields: [RUN, { key: "file", label: "Frozen file", type: "text", isRequired: true }, TIMEOUT],
  },
  coverage: {
    about: "Reads an lcov, Cobertura or SimpleCov report.",
    fields: [
      REPORT,
      { key: "minChanged", label: "Least share of changed lines (%)", type: "number" },
      { key: "minPackage", label: "Least share of the package (%)", type: "number" },
      ...MEASURED,
    ],
  },
  mutation: {
    about: "Reads a mutation report in Stryker’s format.",
    fields: [
      REPORT,
      { key: "minScore", label: "Least score (%)", type: "number", isRequired: true },
      ...MEASURED,
    ],
  },
  "reverts-cleanly": {
    about: "Fails a change that a revert would not undo.",
    fields: [
      { key: "onto", label: "Branch", type: "text", hint: "HEAD if empty." },
      {
        key: "irreversible",
        label: "Paths that a revert does not undo",
        type: "lines",
        hint: "One glob a line. If empty, migrations.",
      },
    ],
  },
};

export function fieldText(gate: Gate | undefined, key: string): string {
  const value = (gate as Record<string, unknown> | undefined)?.[key] ?? "";
  return Array.isArray(value) ? value.join("\n") : String(value);
}

function fieldValue({ type }: GateField, text: string): unknown {
  if (text.trim() === "") return undefined;
  if (type === "arguments") return text.replace(/\n+$/, "").split("\n");
  return type === "number" ? Number(text) : type === "lines" ? linesOf(text) : text.trim();
}

/** A field that was not edited keeps its value, even one that a text box cannot spell, such as an argument of two lines. */
export function gateInForm(kind: Gate["kind"], form: FormData, before: Gate | undefined): unknown {
  const edited = GATE_FORMS[kind].fields
    .filter(({ key }) => textIn(form, key) !== fieldText(before, key))
    .map((field) => [field.key, fieldValue(field, textIn(form, field.key))]);
  const repair = textIn(form, "repair");
  return { ...before, kind, ...Object.fromEntries(edited), repair: repair.trim() ? repair : undefined };
}
