import { useQueryClient } from "@tanstack/react-query";
import { useEffect, useEffectEvent, useRef, useState } from "react";
import { send } from "@/components/api/client";
import { apiQuery } from "@/components/api/use-api";
import { withoutBlankLines } from "@/lib/judges/question";
import type { Rubric } from "@/lib/rubrics/rubric-schema";
import type { Variant } from "@/lib/rubrics/variant-schema";
import { isWording } from "@/lib/rubrics/variant-schema";
import type { RubricView } from "@/lib/tuning/rubric-view";

const SAVE_SOON_MS = 300;

interface Edit {
  rubric: Rubric;
  /** The revision that it was made on. */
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
}

function tidied({ variants, challenge, ...rest }: Rubric): Rubric {
  return {
    ...rest,
    variants: variants.map((each) => (isWording(each) ? withoutBlankLines(each) : each)),
    challenge: challenge && withoutBlankLines(challenge),
  };
}

/** Holds edits until they are saved, one save at a time, each on the revision that the last one made. */
export function useDraftEditor(view: RubricView): DraftEditor {
  const client = useQueryClient();
  const { queryKey } = apiQuery("/rubrics/[name]", { name: view.name });
  const [edit, showEdit] = useState<Edit | null>(null);
  const [error, setError] = useState<Error | null>(null);
  const latest = useRef(edit);
  const saving = useRef(Promise.resolve(true));
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const saved = () => client.getQueryData(queryKey) ?? view;

  function setEdit(next: Edit | null): void {
    latest.current = next;
    showEdit(next);
  }

  async function write(): Promise<boolean> {
    const sent = latest.current;
    if (!sent) return true;
    try {
      const fresh = await send(
        "PUT",
        "/rubrics/[name]",
        { name: view.name },
        { ...sent, rubric: tidied(sent.rubric) },
      );
      await client.cancelQueries({ queryKey });
      client.setQueryData(queryKey, fresh);
      setEdit(
        latest.current && latest.current !== sent ? { ...latest.current, revision: fresh.revision } : null,
      );
      setError(null);
      return true;
    } catch (thrown) {
      setError(thrown as Error);
      return false;
    }
  }

  function save(): Promise<boolean> {
    clearTimeout(timer.current);
    saving.current = saving.current.then(write);
    return saving.current;
  }

  function change(apply: (rubric: Rubric) => Rubric): void {
    const { rubric, revision } = latest.current ?? saved();
    setEdit({ rubric: apply(rubric), revision });
  }

  // The Back button takes the screen away without a field losing focus.
  const saveOnLeaving = useEffectEvent(save);
  useEffect(() => () => void saveOnLeaving(), []);

  const isUnsaved = edit !== null;
  useEffect(() => {
    if (!isUnsaved) return;
    const warn = (event: Event) => event.preventDefault();
    window.addEventListener("beforeunload", warn);
    return () => window.removeEventListener("beforeunload", warn);
  }, [isUnsaved]);

  return {
    // Not `view`: it follows the cache a tick later, and a saved edit would vanish until then.
    rubric: (edit ?? saved()).rubric,
    isUnsaved,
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
    overwrite() {
      if (latest.current) setEdit({ ...latest.current, revision: saved().revision });
      void save();
    },
    discard() {
      setEdit(null);
      setError(null);
    },
  };
}
