import { playEffect } from '$lib/platform/sound/effects';
import type { Play } from '$lib/shell/contract/play';
import { countPairs, type Cell } from '../rules/board';
import type { Event, LinkTypes } from '../rules/state';
import { words } from './extra-words';
import { soundOf } from './sounds';
import type { Voice } from './voice.svelte';
import { t } from './words';

/** A run on screen, and the means to talk about it. */
export interface Scene {
  play: Play<LinkTypes>;
  voice: Voice;
  nameOf: (cell: Cell) => string;
}

/** What happened, or why nothing did. */
export type News =
  Event | { type: 'blocked' } | { type: 'noneLeft' } | { type: 'lit'; cells: Cell[] };

function spokenOf(event: Event, { play, nameOf }: Scene): string | undefined {
  switch (event.type) {
    case 'matched':
      // After a stage's last pair, the board is already the next stage's.
      return play.state.phase === 'playing' ? words.matched(countPairs(play.state.board)) : '';
    case 'hinted':
      return words.hinted(nameOf(event.pair[0]), nameOf(event.pair[1]));
    case 'cleared':
      return t.won;
    case 'shuffled':
    case 'undone':
      return words[event.type];
  }
}

export function announce(news: News, scene: Scene): void {
  const { play, voice } = scene;
  if (news.type === 'blocked') return voice.speak(words.blocked);
  if (news.type === 'lit') return voice.speak(words.lit(news.cells.map(scene.nameOf)));
  if (news.type === 'noneLeft') return voice.show({ text: words.noneLeft });
  playEffect(soundOf(news));
  voice.hide();
  if (news.type === 'rescued') voice.show({ text: words.rescued });
  const spoken = !play.watching && spokenOf(news, scene);
  if (spoken) voice.speak(spoken);
}
