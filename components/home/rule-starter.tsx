import Link from "next/link";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { newPath } from "@/components/api/paths";
import { useApi } from "@/components/api/use-api";
import { Button } from "@/components/ui/button";
import { Input } from "@/components/ui/fields";
import { Warnings } from "@/components/ui/notice";
import { plural, someOf } from "@/lib/base/text/format";
import type { WrittenRule } from "@/lib/templates/own/written-rules";

function WrittenRules({ rules }: { rules: WrittenRule[] }): ReactNode {
  return (
    <details>
      <summary className="font-medium">
        Or pick from {plural(rules.length, "rule")} in {someOf([...new Set(rules.map(({ path }) => path))])}
      </summary>
      <ul
        aria-label="Written rules"
        className="mt-2 max-h-80 divide-y overflow-auto rounded-lg border bg-surface"
      >
        {rules.map(({ text, path, line, globs }) => (
          <li key={`${path}:${line}`}>
            <Link
              href={newPath(text, globs)}
              prefetch={false}
              className="flex gap-4 px-3 py-1.5 hover:bg-raised"
            >
              <span className="flex-1 wrap-anywhere">{text}</span>
              <span className="max-w-56 truncate font-mono text-xs leading-5 text-muted">
                {path}:{line}
              </span>
            </Link>
          </li>
        ))}
      </ul>
    </details>
  );
}

/** The front door: a sentence of one's own, or one that the team has written down. */
export function RuleStarter(): ReactNode {
  const router = useRouter();
  const [rule, setRule] = useState("");
  const { rules = [], warnings = [] } = useApi("/written-rules", {}).data ?? {};
  return (
    <>
      <form
        className="flex gap-2"
        onSubmit={(event) => {
          event.preventDefault();
          router.push(newPath(rule.trim()));
        }}
      >
        <Input
          aria-label="Your rule"
          required
          className="flex-1"
          placeholder="Say a rule in one sentence, such as: A catch block logs the error or throws it again."
          value={rule}
          onChange={({ target }) => setRule(target.value)}
        />
        <Button look="primary" type="submit">
          Make it a check
        </Button>
      </form>
      {rules.length > 0 && <WrittenRules rules={rules} />}
      <Warnings of={warnings} />
    </>
  );
}
