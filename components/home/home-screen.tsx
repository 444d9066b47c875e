"use client";

import { Download, Plus } from "lucide-react";
import Link from "next/link";
import { type ReactNode, useState } from "react";
import { rubricPath, setPath } from "@/components/api/paths";
import { useApi } from "@/components/api/use-api";
import { Screen } from "@/components/shell/screen";
import { Button, LinkButton, TextLink } from "@/components/ui/button";
import { Card, Column, Heading } from "@/components/ui/card";
import { Dialog } from "@/components/ui/dialog";
import { Loaded } from "@/components/ui/loaded";
import { Notice } from "@/components/ui/notice";
import { Table } from "@/components/ui/table";
import type { Overview } from "@/lib/overview/overview";
import { RubricCard } from "./rubric-card";
import { RuleStarter } from "./rule-starter";
import { TemplatePicker } from "./template-picker";

function Sets({ sets }: Pick<Overview, "sets">): ReactNode {
  const rows = sets.flatMap((set) => {
    if ("error" in set) return [];
    const link = (
      <Link key="name" href={setPath(set.name)} className="font-mono font-medium text-accent hover:underline">
        {set.name}
      </Link>
    );
    const { cases, good, bad, unlabelled, synthetic, byModel } = set;
    return [{ key: set.name, cells: [link, cases, good, bad, unlabelled, synthetic, byModel] }];
  });
  return (
    <>
      <Heading
        actions={
          <LinkButton icon={Download} href="/import">
            Import cases
          </LinkButton>
        }
      >
        Labeled sets
      </Heading>
      {sets.map(
        (set) =>
          "error" in set && (
            <Notice key={set.name} tone="error">
              {set.error}
            </Notice>
          ),
      )}
      {rows.length > 0 ? (
        <Card>
          <Table
            head={["Set", "Cases", "Good", "Bad", "Unlabelled", "Mutants", "Model-labelled"]}
            rows={rows}
          />
        </Card>
      ) : (
        <p className="text-muted">None yet. Your repository’s specs and merged PRs make good cases.</p>
      )}
    </>
  );
}

function Home({ rubrics, sets, templates }: Overview): ReactNode {
  const [isAdding, setAdding] = useState(false);
  return (
    <Column width={rubrics.length === 0 ? "narrow" : "usual"}>
      {rubrics.length === 0 ? (
        <div className="flex flex-col gap-4 py-6">
          <h2 className="text-xl font-semibold">What should be checked before each commit?</h2>
          <p className="text-muted">
            Say a rule, label some of this repository’s code as good or bad, and publish the check that agrees
            with you. Not sure what to ask?{" "}
            <TextLink href="/import?from=sessions">
              See what people keep correcting in agent sessions
            </TextLink>
            .
          </p>
          <RuleStarter />
          <hr className="my-2" />
          <TemplatePicker templates={templates} />
        </div>
      ) : (
        <>
          <Heading
            actions={
              <Button icon={Plus} onClick={() => setAdding(true)}>
                From a template
              </Button>
            }
          >
            Rubrics
          </Heading>
          <RuleStarter />
        </>
      )}
      {rubrics.map((rubric) =>
        "error" in rubric ? (
          <Notice key={rubric.name} tone="error">
            {rubric.name} cannot be opened. {rubric.error}{" "}
            {rubric.error.includes("--resolve") && (
              <TextLink href={`${rubricPath(rubric.name)}/versions`}>Or keep both in the app</TextLink>
            )}
          </Notice>
        ) : (
          <RubricCard key={rubric.name} rubric={rubric} />
        ),
      )}
      <Sets sets={sets} />
      {isAdding && (
        <Dialog title="New rubric" onClose={() => setAdding(false)}>
          <TemplatePicker templates={templates} />
        </Dialog>
      )}
    </Column>
  );
}

export function HomeScreen(): ReactNode {
  const query = useApi("/overview", {});
  return (
    <Screen>
      <Loaded query={query}>{(overview) => <Home {...overview} />}</Loaded>
    </Screen>
  );
}
