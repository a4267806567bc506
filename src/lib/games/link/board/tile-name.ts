import { hasMessage, t } from '$lib/i18n';
import type { Face } from '../pictures/faces.svelte';
import { kindOf, type Board, type Cell } from '../rules/board';
import { specialsAt } from '../rules/mechanics';
import type { Special } from '../rules/mechanics/mechanic';
import { spotOf } from './fit';

/** A count picks the wording: layers of ice, a bomb's moves, a current's way on the screen. */
function specialName({ name, count }: Special, turned: boolean): string {
  if (name !== 'current') return t(`link.specials.${name}.name`, { count });
  const [back, forth] = turned ? ['up', 'down'] : ['left', 'right'];
  return t('link.specials.current.name', { way: count > 0 ? forth : back });
}

/** What a screen reader calls a tile: its picture unless `concealed`, its specials, and its place on the screen. */
export function tileName(
  board: Board,
  cell: Cell,
  { faces, turned, concealed }: { faces: Face[]; turned: boolean; concealed?: boolean },
): string {
  const key = `link.pictureNames.${faces[kindOf(board.cells[cell])]?.name}`;
  const name = [
    ...(hasMessage(key) && !concealed ? [t(key)] : []),
    ...specialsAt(board, cell).map((special) => specialName(special, turned)),
  ].join(t('link.comma'));
  const { x, y } = spotOf(board, turned, cell);
  return t('link.tile', { name, row: y + 1, column: x + 1 });
}
