// The special tiles of a daily board, by its weekday.
import { createRandom, seedFromText, shuffle } from '$lib/core/random';
import type { Drawing } from './drawing';
import { drawShape } from './shapes';

/** Days before this one were dealt plain, and stay so. */
export const FIRST_SPECIAL_DAY = '2027-01-04';

interface Recipe {
  /** For each 48 tiles, the signs to put at the board's rim and inside it. */
  rim?: string;
  inside?: string;
  currents?: boolean;
}

/** From Monday, growing harder towards the weekend. */
const WEEK: Recipe[] = [
  { rim: 'r r', inside: 'r' },
  { rim: 'i i', inside: 'i i i i I I' },
  { rim: 'k', inside: 'l l l l l l' },
  { currents: true },
  { rim: '? ? ?', inside: '? ? ?' },
  { rim: 'u n', inside: 'v v u n' },
  { rim: 'p p r', inside: '20 i i' },
];
const RECIPE_TILES = 48;

/** From 0 for Monday, by Zeller's congruence, in which a year begins in March. */
export function weekdayOf(day: string): number {
  const [year, month, date] = day.split('-').map(Number);
  const [y, m] = month < 3 ? [year + 399, month + 12] : [year, month];
  const leapDays = Math.floor(y / 4) - Math.floor(y / 100) + Math.floor(y / 400);
  return (date + Math.floor((13 * (m + 1)) / 5) + y + leapDays + 5) % 7;
}

export function drawDaily(day: string, width: number, height: number): Drawing {
  const { rim, inside, currents } = WEEK[weekdayOf(day)];
  const random = createRandom(seedFromText(day));
  const drawing = drawShape('full', width, height);
  const places = drawing.flatMap((row, y) =>
    row.map((_, x) => ({ x, y, atRim: x % (width - 1) === 0 || y % (height - 1) === 0 })),
  );
  shuffle(random, places);

  function scatter(recipe: string | undefined, atRim: boolean): void {
    const signs = recipe?.split(' ') ?? [];
    const count = Math.round((signs.length * width * height) / RECIPE_TILES);
    const chosen = places.filter((place) => place.atRim === atRim).slice(0, count);
    chosen.forEach(({ x, y }, index) => (drawing[y][x] = signs[index % signs.length]));
  }

  scatter(rim, true);
  scatter(inside, false);
  if (currents) {
    drawing[1].push('>');
    drawing[height - 2].push('<');
  }
  return drawing;
}
