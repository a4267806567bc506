import { t } from '$lib/i18n';
import { playEffect } from '$lib/platform/sound/effects';
import type { Play } from '$lib/shell/contract/play';
import { countPairs, type Cell } from '../rules/board';
import type { Event, LinkTypes } from '../rules/state';
import { soundOf } from '../audio/sounds';
import type { Voice } from './announcer.svelte';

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
      return play.state.phase === 'playing'
        ? t('link.matched', { left: countPairs(play.state.board) })
        : '';
    case 'hinted':
      return t('link.hinted', { one: nameOf(event.pair[0]), other: nameOf(event.pair[1]) });
    case 'cleared':
      return t('link.won');
    case 'shuffled':
    case 'undone':
      return t(`link.${event.type}`);
  }
}

export function announce(news: News, scene: Scene): void {
  const { play, voice } = scene;
  if (news.type === 'blocked') return voice.speak(t('link.blocked'));
  if (news.type === 'lit')
    return voice.speak(
      t('link.lit', { tiles: news.cells.map(scene.nameOf).join(t('app.listSeparator')) }),
    );
  if (news.type === 'noneLeft') return voice.show({ text: t('link.noneLeft') });
  playEffect(soundOf(news));
  voice.hide();
  if (news.type === 'rescued') voice.show({ text: t('link.rescued') });
  const spoken = !play.watching && spokenOf(news, scene);
  if (spoken) voice.speak(spoken);
}
