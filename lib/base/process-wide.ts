/**
 * One value for the whole process. Next loads a separate copy of a module for each route,
 * so a module-level variable would not be shared.
 */
export function processWide<T>(name: string, create: () => T): T {
  const holder = globalThis as Record<symbol, unknown>;
  const key = Symbol.for(`rubric-workbench.${name}`);
  holder[key] ??= create();
  return holder[key] as T;
}
