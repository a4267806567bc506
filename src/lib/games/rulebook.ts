import type { Rules } from '$lib/core/rules';

/** Each game's `rules/index.ts` exports every version of its rules that was ever released. */
const modules = import.meta.glob<{ versions: Rules[] }>('./*/rules/index.ts');

/** Loads one version of a game's rules without its view, or null if this release lacks it. */
export async function findRules(game: string, version: number): Promise<Rules | null> {
  const module = await modules[`./${game}/rules/index.ts`]?.();
  return module?.versions.find((rules) => rules.version === version) ?? null;
}
