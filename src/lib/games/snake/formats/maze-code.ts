import { ok, refuse, type Result } from '$lib/core/result';
import { rowsOf } from '../rules/board';
import { tidyTitle, type Maze } from '../rules/maze';
import { sizeProblem, type FormatProblem } from './problem';
import { NEWEST_VERSION, versionFor } from './version';

// Letters alone, which leaves digits for counts and gives chat apps no sign to end a link at.
const TILES = '#.SE123456789KD^>V<HI';
const LETTERS = 'wfseABCDEFGHIkdurblhv';
// Chat apps may take the full stop or bracket after a link into it.
const CODE = new RegExp(
  `^(?:1|2-(\\d{1,4}))-(\\d{1,4})x(\\d{1,4})-(\\d\\d?)-((?:[\\da-f]{2})*)-([\\d${LETTERS}]+)(?!\\w)`,
);

function toHex(text: string): string {
  const bytes = [...new TextEncoder().encode(text)];
  return bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('');
}

function fromHex(hex: string): string {
  const bytes = Uint8Array.from(hex.match(/../g) ?? [], (pair) => parseInt(pair, 16));
  return new TextDecoder().decode(bytes);
}

/** The part of a maze's link after `#`. */
export function makeMazeCode(maze: Maze): string {
  const { title, quota, rows, par = 0 } = maze;
  const runs = rows.join('').replace(/(.)\1*/g, (run, tile: string) => {
    return `${run.length > 1 ? run.length : ''}${LETTERS[TILES.indexOf(tile)]}`;
  });
  const size = `${rows[0].length}x${rows.length}`;
  const head = versionFor(maze) === 1 ? [1] : [2, par];
  return [...head, size, quota, toHex(tidyTitle(title)), runs].join('-');
}

function expand(runs: string, cells: number): string | null {
  let tiles = '';
  for (const [, digits, letter] of runs.matchAll(/(\d*)(\D|$)/g)) {
    if (!letter) return digits === '' && tiles.length === cells ? tiles : null;
    const count = digits === '' ? 1 : Number(digits);
    if (tiles.length + count > cells) break;
    tiles += TILES[LETTERS.indexOf(letter)].repeat(count);
  }
  return null;
}

export function parseMazeCode(code: string): Result<Maze, FormatProblem> {
  const version = Number(/^(\d{1,6})-/.exec(code)?.[1]);
  if (version > NEWEST_VERSION) return refuse({ kind: 'newerVersion', version });
  const parts = CODE.exec(code);
  if (!parts) return refuse({ kind: 'damagedLink' });

  const [par, width, height, quota] = parts.slice(1, 5).map(Number);
  const outOfRange = sizeProblem(width, height);
  if (outOfRange) return refuse(outOfRange);
  const tiles = expand(parts[6], width * height);
  if (tiles === null) return refuse({ kind: 'damagedLink' });
  const rows = rowsOf({ width, height, tiles, wraps: false });
  return ok({ title: tidyTitle(fromHex(parts[5])), quota, rows, ...(par > 0 && { par }) });
}
