import type { Table } from '$lib/core/rules';
import { hasMessage, t } from '$lib/i18n';
import { shownText } from '$lib/i18n/player-text';
import type { HelpSection } from '$lib/shell/contract/game';
import { builtInMazes } from './levels';
import { MAX_TITLE_LENGTH, mazeLevel, tidyTitle, type Maze } from './rules/maze';
import { LEVELS, TWIST_NAMES, type TwistName } from './rules/options';
import type { Ending, State } from './rules/state';
import { BASKET } from './rules/twists/peaceful';

/** Reactive. A player's own title is isolated, so that it cannot reorder the words around it. */
export function mazeTitle(title = ''): string {
  const builtIn = `snake.mazeTitles.${title}`;
  if (hasMessage(builtIn)) return t(builtIn);
  return shownText(tidyTitle(title), MAX_TITLE_LENGTH) || t('snake.untitled');
}

export function sizeAndQuota({ rows, quota }: Maze): string {
  return `${rows[0].length}×${rows.length} · ${t('snake.apples', { count: quota })}`;
}

/** The apples that a maze or a peaceful run asks for. */
export function applesWanted({ quota, twists }: State): number | null {
  return twists.includes('peaceful') ? BASKET : quota;
}

export function applesEaten(state: State): string {
  const [{ eaten }, wanted] = [state.snakes[0], applesWanted(state)];
  return wanted ? `${eaten}/${wanted}` : String(eaten);
}

/** Names the part of a table's level that gives its speed and board. */
function boardName(level: string): string {
  const named = LEVELS.find((name) => name === level);
  if (named) return t(`snake.levels.${named}`);
  const [width, height, speed, count] = level.match(/\d+/g)?.map(Number) ?? [];
  if (!count) return level;
  return [`${width}×${height}`, t('snake.speedIs', { speed }), t('snake.apples', { count })].join(
    ' · ',
  );
}

function twistName(part: string): string {
  const key = part.startsWith('rivals-')
    ? `snake.rivals.${part.slice('rivals-'.length)}`
    : `snake.twists.${part}.name`;
  return hasMessage(key) ? t(key) : part;
}

export function describe({ mode, level, title }: Table): { mode: string; level: string } {
  const key = `snake.modes.${mode}`;
  const name = hasMessage(key) ? t(key) : mode;
  if (mode === 'maze') {
    // A table that has no record yet comes without its title.
    const known = title ?? builtInMazes.find((maze) => mazeLevel(maze) === level)?.title;
    return { mode: name, level: mazeTitle(known) };
  }
  if (mode === 'daily' || mode === 'duel') return { mode: name, level: '' };
  const [board, ...twists] = level.split('_').filter((part) => part !== mode);
  const mix = twists.map(twistName).join(' + ');
  return { mode: name, level: mix ? `${boardName(board)} · ${mix}` : boardName(board) };
}

export function endingInWords(ending: Ending): string {
  return t(`snake.endings.${ending.kind === 'crashed' ? ending.into : ending.kind}`);
}

/** Why a duel's round ended. Its board has nothing to run into but the walls and the snakes. */
export function roundInWords({ snakes }: State, names: string[]): string {
  const crashes = snakes.flatMap(({ id, crash }) => (crash ? [{ id, into: crash.into }] : []));
  if (crashes.length === 0) return '';
  const [{ id, into }] = crashes;
  if (crashes.length > 1) return t(`snake.roundEnds.${into === 'headOn' ? 'equal' : 'both'}`);
  const cause = into === 'self' || into === 'snake' || into === 'headOn' ? into : 'wall';
  return t(`snake.roundEnds.${cause}`, { name: names[id] });
}

export function explainTwist(twist: TwistName): string {
  return t('snake.twistIs', {
    name: t(`snake.twists.${twist}.name`),
    rule: t(`snake.twists.${twist}.rule`),
  });
}

export function help(): HelpSection[] {
  return [
    { title: t('snake.help.rules.title'), text: t('snake.help.rules.text') },
    {
      title: t('snake.modes.twists'),
      text: TWIST_NAMES.map(explainTwist).join('\n'),
    },
    { title: t('snake.modes.duel'), text: t('snake.help.duel') },
    { title: t('snake.help.mazes.title'), text: t('snake.help.mazes.text') },
    {
      title: t('snake.help.controls.title'),
      text: t('snake.help.controls.text'),
      keys: [
        ['↑ → ↓ ←', t('snake.help.controls.turn')],
        ['W A S D', t('snake.help.controls.turn')],
        [t('snake.help.controls.space'), t('snake.twists.boost.name')],
      ],
    },
  ];
}
