import { useEffect, useId, useState } from "react";
import { holdPage } from "./kept";

/** For a form that keeps nothing until it is sent. Once it was typed in, the browser asks before a reload. */
export function useUnsaved(): { isUnsaved: boolean; onInput(): void } {
  const key = useId();
  const [isUnsaved, setUnsaved] = useState(false);
  useEffect(() => {
    holdPage(key, isUnsaved);
    return () => holdPage(key, false);
  }, [key, isUnsaved]);
  return { isUnsaved, onInput: () => setUnsaved(true) };
}
