import { t, type MessageKey } from '$lib/i18n';
import { shownText } from '$lib/i18n/player-text';
import type { Report } from '$lib/records/backup/import';
import type { Conflict } from '$lib/records/backup/merge';
import type { Game } from '../../contract/game';
import { findGame } from '../../contract/games';

/** One choice for the player. It may settle several conflicts, such as all of a game's settings. */
export interface Question {
  label: string;
  conflicts: Report['conflicts'];
}

/** By the first part of a setting's key. */
const SETTINGS: Record<string, MessageKey | undefined> = {
  name: 'data.columns.name',
  language: 'settings.language',
  theme: 'settings.theme',
  music: 'settings.sound',
  effects: 'settings.sound',
};

function describe(games: Game[], conflict: Conflict): string {
  const owner = conflict.list === 'settings' ? conflict.key.split('.')[0] : conflict.game;
  const found = findGame(games, owner);
  if (!found) return t(SETTINGS[owner] ?? 'data.conflicts.other');
  const game = t(found.name);
  if (conflict.list === 'saved') return t('data.conflicts.saved', { game });
  if (conflict.list === 'settings') return t('data.conflicts.settings', { game });
  const title = shownText(conflict.title, 60);
  return title ? t('data.conflicts.titled', { game, title }) : t('data.conflicts.item', { game });
}

export function questionsOf(games: Game[], conflicts: Report['conflicts']): Question[] {
  const questions = new Map<string, Question>();
  for (const conflict of conflicts) {
    const label = describe(games, conflict);
    const key = conflict.list === 'settings' ? label : conflict.id;
    questions.set(key, { label, conflicts: [...(questions.get(key)?.conflicts ?? []), conflict] });
  }
  return [...questions.values()];
}
