import type { Plugin } from 'vite';

/** For each module, the edits that turn a question about hydration into a constant. */
const EDITS: Record<string, [from: string, to: string][]> = {
  '/svelte/src/internal/client/dom/hydration.js': [
    ['export let hydrating = false;', 'export const hydrating = false;'],
    ['\thydrating = value;', ''],
  ],
  '/svelte/src/legacy/legacy-client.js': [['= options.hydrate', '= false']],
  '/@sveltejs/kit/src/runtime/client/client.js': [['if (hydrate) {', 'if (false) {']],
};

/**
 * No page is rendered on a server, so nothing is ever hydrated, but only constants let the bundler
 * see that and drop the code for it. This must go if any route turns `ssr` on.
 */
export function noHydration(): Plugin {
  return {
    name: 'recess:no-hydration',
    apply: 'build',
    transform: {
      filter: { id: Object.keys(EDITS).map((module) => `**${module}`) },
      handler(code, id) {
        const [, edits = []] = Object.entries(EDITS).find(([module]) => id.endsWith(module)) ?? [];
        for (const [from, to] of edits) {
          if (!code.includes(from)) this.error(`"${from}" is gone: see how it hydrates now.`);
          code = code.replaceAll(from, to);
        }
        return { code, map: null };
      },
    },
  };
}
