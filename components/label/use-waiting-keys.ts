import { useEffect, useEffectEvent, useState } from "react";
import { openQuestion } from "@/components/ui/ask";
import { useKept } from "@/components/ui/kept";

/** Keys act one at a time, each on the case that the one before it brought up, once that is on the screen. */
export function useWaitingKeys<Name extends string>(
  actions: Record<Name, () => void>,
  isReady: boolean,
): { press(name: Name): () => void; waiting: number } {
  const [pressed, setPressed] = useState<Name[]>([]);
  const isAsking = useKept(openQuestion) !== undefined;
  const act = useEffectEvent((name: Name) => actions[name]());
  useEffect(() => {
    const [first] = pressed;
    if (!first || !(isReady || isAsking)) return;
    // What was typed ahead of a question is no answer to it.
    setPressed((all) => (isAsking ? [] : all.slice(1)));
    if (!isAsking) act(first);
  }, [pressed, isReady, isAsking]);
  return {
    press: (name) => () => setPressed((all) => [...all, name]),
    waiting: isReady ? 0 : pressed.length,
  };
}
