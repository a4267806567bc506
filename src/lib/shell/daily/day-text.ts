import { starsOf } from '$lib/core/stars';
import { t } from '$lib/i18n';
import { formatDay } from '$lib/i18n/format';
import { recordOfDay } from '$lib/records/queries/dailies';
import type { Game } from '../contract/game';
import { finalScoreText } from '../result/final-score';

async function lineOf(game: Game, day: string, done: boolean): Promise<string> {
  if (!done) return `⬜ ${t(game.name)}`;
  const record = await recordOfDay(game.id, day).catch(() => undefined);
  const figure = record && finalScoreText(record.table.by, record);
  const stars = record && '⭐'.repeat(starsOf(game.scale, record.table, record) ?? 0);
  return ['✅', t(game.name), figure, stars].filter(Boolean).join(' ');
}

/** A day's results for a chat. `done` holds the ids of the games that were played. */
export async function dayText(
  games: Game[],
  day: string,
  done: string[],
  streak: number,
): Promise<string> {
  return [
    `${t('app.app')} · ${formatDay(day, { dateStyle: 'medium' })}`,
    ...(await Promise.all(games.map((game) => lineOf(game, day, done.includes(game.id))))),
    ...(streak > 0 ? [`🔥 ${t('run.streak', { days: streak })}`] : []),
  ].join('\n');
}
