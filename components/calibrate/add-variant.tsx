import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { rubricPath } from "@/components/api/paths";
import type { DraftEditor } from "@/components/draft/use-draft-editor";
import { Button, TextLink } from "@/components/ui/button";
import { freeVariantId } from "@/lib/rubrics/variant-edits";
import type { Variant } from "@/lib/rubrics/variant-schema";

export function AddVariant({ name, editor }: { name: string; editor: DraftEditor }): ReactNode {
  const statement = editor.rubric.title ?? "This code keeps the rule.";
  const starts: [string, Variant][] = [
    ["Add a wording", { id: "wording", statement, trueWhen: [], falseWhen: [] }],
    ["Add a pattern", { id: "pattern", pattern: { regex: "TODO" } }],
    ["Add a learned model", { id: "learned", learned: {} }],
  ];
  const add = (variant: Variant) =>
    editor.commit((rubric) => ({
      ...rubric,
      variants: [...rubric.variants, { ...variant, id: freeVariantId(rubric, variant.id) }],
    }));
  return (
    <div className="flex flex-wrap items-center gap-2">
      {starts.map(([text, variant]) => (
        <Button key={text} icon={Plus} onClick={() => add(variant)}>
          {text}
        </Button>
      ))}
      <span className="text-muted">
        Or <TextLink href={`${rubricPath(name)}/improve`}>see the pattern that your labels suggest</TextLink>.
      </span>
    </div>
  );
}
