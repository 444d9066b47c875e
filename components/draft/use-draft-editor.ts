import { useQueryClient } from "@tanstack/react-query";
import { useEffect, useEffectEvent, useRef, useState } from "react";
import { send } from "@/components/api/client";
import { apiQuery } from "@/components/api/use-api";
import { holdPage, kept, useKept } from "@/components/ui/kept";
import { withoutBlankLines } from "@/lib/judges/question";
import { mergeEdits } from "@/lib/rubrics/merge-edits";
import type { Rubric } from "@/lib/rubrics/rubric-schema";
import type { Variant } from "@/lib/rubrics/variant-schema";
import { isWording } from "@/lib/rubrics/variant-schema";
import type { RubricView } from "@/lib/tuning/rubric-view";

const SAVE_SOON_MS = 300;

interface Edit {
  rubric: Rubric;
  /** The draft that it was made on, and its revision. */
  base: Rubric;
  revision: string;
}

export interface DraftEditor {
  /** The draft as the screen shows it, with any unsaved edit. */
  rubric: Rubric;
  isUnsaved: boolean;
  error: Error | null;
  change(edit: (rubric: Rubric) => Rubric): void;
  /** With fields that a variant of its kind has. */
  changeVariant(id: string, fields: Partial<Variant>): void;
  /** Changes the draft, and saves it at once. */
  commit(edit: (rubric: Rubric) => Rubric): void;
  /** Resolves to whether the file now holds the edit. */
  save(): Promise<boolean>;
  saveSoon(): void;
  /** The two ways out of a conflict. */
  overwrite(): void;
  discard(): void;
  /** Gives a way back to the edit as it is now, for a dialog whose save may be refused. */
  checkpoint(): () => void;
}

function tidied({ variants, challenge, ...rest }: Rubric): Rubric {
  return {
    ...rest,
    variants: variants.map((each) => (isWording(each) ? withoutBlankLines(each) : each)),
    challenge: challenge && withoutBlankLines(challenge),
  };
}

let saving = Promise.resolve(true);

/** Holds edits until they are saved, on whatever screen: one save at a time, each on the revision that the last one made. */
export function useDraftEditor(view: RubricView): DraftEditor {
  const client = useQueryClient();
  const { queryKey } = apiQuery("/rubrics/[name]", { name: view.name });
  const pending = kept<Edit>(`draft ${view.name}`, { isStored: true });
  const edit = useKept(pending);
  const [error, setError] = useState<Error | null>(null);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const saved = () => client.getQueryData(queryKey) ?? view;

  function setEdit(next: Edit | undefined): void {
    pending.set(next);
    holdPage(`draft ${view.name}`, next !== undefined);
  }

  async function write(): Promise<boolean> {
    const sent = pending.get();
    if (!sent) return true;
    try {
      const fresh = await send(
        "PUT",
        "/rubrics/[name]",
        { name: view.name },
        { revision: sent.revision, rubric: tidied(sent.rubric) },
      );
      await client.cancelQueries({ queryKey });
      client.setQueryData(queryKey, fresh);
      const now = pending.get();
      setEdit(now && now !== sent ? { ...now, base: fresh.rubric, revision: fresh.revision } : undefined);
      setError(null);
      return true;
    } catch (thrown) {
      setError(thrown as Error);
      return false;
    }
  }

  function save(): Promise<boolean> {
    clearTimeout(timer.current);
    saving = saving.then(write);
    return saving;
  }

  function change(apply: (rubric: Rubric) => Rubric): void {
    const { rubric, revision } = pending.get() ?? saved();
    setEdit({ rubric: apply(rubric), base: pending.get()?.base ?? rubric, revision });
  }

  // The Back button takes the screen away without a field losing focus. An edit that could not be saved then is tried again here, which shows why.
  const saveNow = useEffectEvent(save);
  useEffect(() => {
    void saveNow();
    return () => void saveNow();
  }, []);

  return {
    // Not `view`: it follows the cache a tick later, and a saved edit would vanish until then.
    rubric: (edit ?? saved()).rubric,
    isUnsaved: edit !== undefined,
    error,
    change,
    changeVariant: (id, fields) =>
      change((rubric) => ({
        ...rubric,
        variants: rubric.variants.map((each) =>
          each.id === id ? ({ ...each, ...fields } as Variant) : each,
        ),
      })),
    commit(apply) {
      change(apply);
      void save();
    },
    save,
    saveSoon() {
      clearTimeout(timer.current);
      timer.current = setTimeout(save, SAVE_SOON_MS);
    },
    async overwrite() {
      await client.refetchQueries({ queryKey });
      const [mine, { rubric: base, revision }] = [pending.get(), saved()];
      if (mine) setEdit({ rubric: mergeEdits(mine.base, mine.rubric, base), base, revision });
      void save();
    },
    discard() {
      setEdit(undefined);
      setError(null);
    },
    checkpoint() {
      const before = pending.get();
      return () => {
        if (!pending.get()) return;
        setEdit(before);
        if (!before) setError(null);
      };
    },
  };
}
