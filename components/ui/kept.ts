import { useSyncExternalStore } from "react";

/** State that outlives its screen. With `isStored`, it is JSON, and outlives a reload of the tab too. */
export interface Kept<Value> {
  get(): Value | undefined;
  set(value: Value | undefined): void;
}

const values = new Map<string, unknown>();
const listeners = new Set<() => void>();
const holds = new Set<string>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function kept<Value>(key: string, { isStored = false } = {}): Kept<Value> {
  return {
    get() {
      if (isStored && !values.has(key))
        values.set(key, JSON.parse(sessionStorage.getItem(key) ?? "null") ?? undefined);
      return values.get(key) as Value | undefined;
    },
    set(value) {
      values.set(key, value);
      for (const listener of listeners) listener();
      if (!isStored) return;
      if (value === undefined) sessionStorage.removeItem(key);
      else sessionStorage.setItem(key, JSON.stringify(value));
    },
  };
}

export function useKept<Value>({ get }: Kept<Value>): Value | undefined {
  return useSyncExternalStore(subscribe, get, () => undefined);
}

/** For a field whose text is not saved yet: it is there again after its dialog was closed, or the page reloaded. */
export function useTyped<Value>(key: string): [Value | undefined, (value: Value | undefined) => void] {
  const typed = kept<Value>(`typed ${key}`, { isStored: true });
  return [useKept(typed), typed.set];
}

const refuseToLeave = (event: Event) => event.preventDefault();

/** While anything holds the page, the browser asks before it closes or reloads it. */
export function holdPage(key: string, isHeld: boolean): void {
  if (isHeld) holds.add(key);
  else holds.delete(key);
  if (holds.size > 0) window.addEventListener("beforeunload", refuseToLeave);
  else window.removeEventListener("beforeunload", refuseToLeave);
}
