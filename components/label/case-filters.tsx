import { type inferParserType, parseAsString, parseAsStringLiteral } from "nuqs";
import type { ReactNode, Ref } from "react";
import { SOURCE_WORDS } from "@/components/cases/label-badge";
import { Input, Select } from "@/components/ui/fields";
import { LABEL_SOURCES } from "@/lib/base/files/label-schema";
import { ORIGIN_KINDS, splitSchema } from "@/lib/cases/case-schema";
import { LABEL_FILTERS } from "@/lib/labelling/case-filter";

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

interface Props {
  filters: Filters;
  searchRef: Ref<HTMLInputElement>;
  onChange: (change: Partial<Filters>) => void;
}

export function CaseFilters({ filters, searchRef, onChange }: Props): ReactNode {
  return (
    <>
      <Input
        ref={searchRef}
        aria-label="Search"
        placeholder="Search code, paths, authors, notes"
        className="w-66"
        onKeyDown={(event) => event.key === "Enter" && event.currentTarget.blur()}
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
