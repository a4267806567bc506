import { catalogue } from '$lib/platform/language';
import { createAdviser } from '../hints/adviser';
import type { Pair } from '../rules/board';
import type { State } from '../rules/state';
import type { Remark } from './voice.svelte';

const words = catalogue(
  {
    lost: 'This board leads to a dead end.',
    unknown: 'No move could be proved safe.',
    playOn: 'Play on: a dead end is shuffled for free.',
  },
  {
    lost: '这样下去必成死局。',
    unknown: '没找到稳赢的一步。',
    playOn: '继续连吧，死局时会免费洗牌。',
  },
);

/** Answers a request for a hint with a safe pair, or with why there is none and what to do. */
export function createHinter(): (state: State) => Pair | Remark {
  const advise = createAdviser();
  return (state) => {
    const advice = advise(state);
    if (advice.kind === 'safe') return advice.pair;
    const text = words[advice.kind];
    return state.shuffles > 0 ? { text, offersShuffle: true } : { text: `${text} ${words.playOn}` };
  };
}
