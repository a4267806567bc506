import type { Plugin } from 'vite';

const FLAG = /export let (hydrating(?:_data)?) = false;/g;
const SETTER = /\thydrating(?:_data)? = value;/g;

/**
 * No page is rendered on a server, so Svelte never hydrates, but only a constant lets the bundler
 * see that and drop the code for it. This must go if any route turns `ssr` on.
 */
export function noHydration(): Plugin {
  return {
    name: 'recess:no-hydration',
    apply: 'build',
    transform: {
      filter: { id: /\/svelte\/src\/internal\/client\/dom\/hydration\.js$/ },
      handler(source) {
        const code = source.replace(FLAG, 'export const $1 = false;').replace(SETTER, '');
        if (code === source) this.error('Svelte has changed how it marks hydration.');
        return { code, map: null };
      },
    },
  };
}
