/** What each number of a path command is: a coordinate, a radius, or a value to keep as it is. */
const ARGUMENTS: Record<string, string> = {
  m: 'xy',
  l: 'xy',
  h: 'x',
  v: 'y',
  c: 'xyxyxy',
  s: 'xyxy',
  q: 'xyxy',
  t: 'xy',
  a: 'rr...xy',
  z: '',
};

type Point = Record<string, number>;

function* segments(path: string): Generator<[command: string, values: number[]]> {
  for (const [, letter, text] of path.matchAll(/([a-df-z])([^a-df-z]*)/gi)) {
    const values = (text.match(/-?(\d*\.\d+|\d+)(e-?\d+)?/g) ?? []).map(Number);
    const count = ARGUMENTS[letter.toLowerCase()].length;
    let command = letter;
    do {
      if (values.length < count) throw new Error(`Too few numbers in "${letter}${text}"`);
      yield [command, values.splice(0, count)];
      // Further points after a move are lines.
      command = { m: 'l', M: 'L' }[command] ?? command;
    } while (values.length > 0);
  }
}

/** Rewrites a path in whole, relative steps. Rounding the absolute points stops errors adding up. */
export function shrinkPath(path: string, scale: number): string {
  const round = (value: number): number => Math.round(value * scale);
  let pen: Point = { x: 0, y: 0 };
  let start = pen;
  let previous = '';
  let shrunk = '';
  for (const [command, values] of segments(path)) {
    const letter = command.toLowerCase();
    const next = { ...pen };
    const steps = values.map((value, index) => {
      const role = ARGUMENTS[letter][index];
      if (role === '.') return Math.round(value);
      // A radius rounded up would visibly flatten a half circle; one too small is stretched to fit.
      if (role === 'r') return Math.max(1, Math.floor(value * scale));
      next[role] = command === letter ? pen[role] + value : value;
      return round(next[role]) - round(pen[role]);
    });
    // A repeated command needs no letter, except a move, whose further points would be lines.
    const lead = letter === previous && letter !== 'm' ? ' ' : letter;
    shrunk += (lead + steps.join(' ')).replaceAll(' -', '-');
    previous = letter;
    pen = letter === 'z' ? start : next;
    if (letter === 'm') start = pen;
  }
  return shrunk;
}

/** Scales an icon's markup to whole numbers, which compress to about half the size. */
export function shrinkSvg(markup: string, scale: number): string {
  return markup
    .replace(/^<g fill="none">(.*)<\/g>$/, '$1')
    .replaceAll(' clip-rule="evenodd"', '')
    .replace(/ d="([^"]+)"/g, (_, path) => ` d="${shrinkPath(path, scale)}"`)
    .replace(/ (c[xy]|r)="([^"]+)"/g, (_, name, size) => ` ${name}="${Math.round(size * scale)}"`)
    .replaceAll('"', "'");
}
