import { type inferParserType, parseAsString, parseAsStringLiteral } from "nuqs";
import type { ReactNode } from "react";
import { SOURCE_WORDS } from "@/components/cases/label-badge";
import { Input, Select } from "@/components/ui/fields";
import { LABEL_FILTERS } from "@/lib/cases/case-filter";
import { LABEL_SOURCES, ORIGIN_KINDS, splitSchema } from "@/lib/cases/case-schema";

export const FILTERS = {
  search: parseAsString.withDefault(""),
  label: parseAsStringLiteral(LABEL_FILTERS),
  source: parseAsStringLiteral(LABEL_SOURCES),
  split: parseAsStringLiteral(splitSchema.options),
  origin: parseAsStringLiteral(ORIGIN_KINDS),
};
export type Filters = inferParserType<typeof FILTERS>;

const CHOICES = {
  label: [["pass", "good"], ["fail", "bad"], ["none", "unlabelled"], "suggested"],
  source: LABEL_SOURCES.map((source) => [source, SOURCE_WORDS[source]] as const),
  split: splitSchema.options,
  origin: ORIGIN_KINDS,
} as const;

export function CaseFilters({
  filters,
  onChange,
}: {
  filters: Filters;
  onChange: (change: Partial<Filters>) => void;
}): ReactNode {
  return (
    <>
      <Input
        type="search"
        aria-label="Search"
        placeholder="Search code, paths, authors and notes"
        className="w-72"
        value={filters.search}
        onChange={(event) => onChange({ search: event.target.value })}
      />
      {(["label", "source", "split", "origin"] as const).map((key) => (
        <Select<string>
          key={key}
          aria-label={`Filter by ${key}`}
          value={filters[key] ?? ""}
          options={[["", `Any ${key}`], ...CHOICES[key]]}
          onChange={(value) => onChange({ [key]: value || null })}
        />
      ))}
    </>
  );
}
