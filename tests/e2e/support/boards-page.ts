// The script of a page that holds nothing but boards. The tests build it; the app never has it.
import '$lib/ui/tokens.css';
import '$lib/ui/base.css';
import { mount } from 'svelte';
import { createRandom } from '$lib/core/random';
import { games } from '$lib/games/registry';
import { loadLanguage } from '$lib/i18n/language.svelte';

const samplesOf = import.meta.glob('/src/lib/games/*/testing/samples.ts', { eager: true });

export interface Placing {
  seed: number;
  turns: number;
  x: number;
  width: number;
  height: number;
  veiled?: boolean;
}

/** Draws a game's first sample mode, some turns into a run, in a figure named by the seed. */
async function showBoard(id: string, { seed, turns, x, width, height, veiled }: Placing) {
  await loadLanguage();
  const { rules, Board } = (await games.find((game) => game.id === id).view()).default;
  const { samples } = samplesOf[`/src/lib/games/${id}/testing/samples.ts`];
  const [state, random] = [
    rules.start(Object.values(samples.options)[0], seed),
    createRandom(seed),
  ];
  for (let turn = 0; turn < turns; turn++) {
    const { wait, action } = samples.next(state, random);
    rules.advance(state, wait);
    rules.act(state, action);
  }
  const target = document.body.appendChild(document.createElement('figure'));
  target.ariaLabel = `${seed}`;
  target.style.cssText = `position: fixed; top: 0; left: ${x}px; width: ${width}px; height: ${height}px; margin: 0`;
  mount(Board, { target, props: { state, width, height, veiled } });
}

Object.assign(window, { showBoard });
