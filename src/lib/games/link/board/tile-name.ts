import { hasMessage, t } from '$lib/i18n';
import type { Face } from '../pictures/faces.svelte';
import { kindOf, type Board, type Cell } from '../rules/board';
import { specialsAt } from '../rules/mechanics';
import type { Special } from '../rules/mechanics/mechanic';
import { spotOf, type Spot } from './fit';

/** A count picks the wording: layers of ice, a bomb's moves, a current's way on the screen. */
function specialName({ name, count }: Special, turned: boolean): string {
  if (name !== 'current') return t(`link.specials.${name}.name`, { count });
  const [back, forth] = turned ? ['up', 'down'] : ['left', 'right'];
  return t('link.specials.current.name', { way: count > 0 ? forth : back });
}

/** What a screen reader calls a tile: its picture, if that shows, its specials, and its place on the screen. */
export function describeTile(
  face: Face | undefined,
  specials: Special[],
  { x, y }: Spot,
  turned: boolean,
): string {
  const key = `link.pictureNames.${face?.name}`;
  const name = [
    ...(hasMessage(key) ? [t(key)] : []),
    ...specials.map((special) => specialName(special, turned)),
  ].join(t('link.comma'));
  return t('link.tile', { name, row: y + 1, column: x + 1 });
}

export function tileName(
  board: Board,
  cell: Cell,
  { faces, turned, concealed }: { faces: Face[]; turned: boolean; concealed?: boolean },
): string {
  const face = concealed ? undefined : faces[kindOf(board.cells[cell])];
  return describeTile(face, specialsAt(board, cell), spotOf(board, turned, cell), turned);
}
