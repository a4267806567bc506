import { ok, refuse, type Result } from '$lib/core/result';
import { TILE_CLASS } from '../rules/board';
import { MAX_PAR, MAX_QUOTA, tidyTitle, type Maze } from '../rules/maze';
import { sizeProblem, type FormatProblem } from './problem';
import { NEWEST_VERSION, versionFor } from './version';

const DEFAULT_QUOTA = 5;
const FIELDS = ['title', 'size', 'food', 'par'];
/** Many times the largest maze, in any encoding. */
export const MAX_MAZE_BYTES = 1_000_000;

const HEADER = /^recess\s+maze\s+(\d{1,6})$/i;
const FIELD = /^([a-z][a-z-]*)\s*[:：]\s*(.*)$/i;
const ROW = new RegExp(`^(?=.*#)[${TILE_CLASS}]{3,}$`, 'i');
const STRAY_SIGN = new RegExp(`[^${TILE_CLASS}${TILE_CLASS.toLowerCase()}]`, 'u');

interface Line {
  /** Counted from 1, blank lines included. */
  line: number;
  indent: number;
  text: string;
}

function linesOf(source: string): Line[] {
  return source
    .replace(/[\u200b\ufeff]/g, '')
    .split(/\r\n|[\r\n]/)
    .map((raw, index) => ({ line: index + 1, indent: raw.search(/\S/), text: raw.trim() }))
    .filter(({ text }) => text !== '');
}

/** Chinese keyboards type full-width forms, and word processors join three dots into one. */
function plain(text: string): string {
  return text.normalize('NFKC');
}

/** Whether a text is meant as a maze, however damaged: it has the header, or a row of walls. */
export function looksLikeMaze(source: string): boolean {
  const lines = linesOf(source).map(({ text }) => plain(text));
  return lines.some((text) => /^recess\s+maze\b/i.test(text) || ROW.test(text));
}

function readFields(lines: Line[]): Result<Map<string, Line>, FormatProblem> {
  const fields = new Map<string, Line>();
  for (const entry of lines) {
    const [, text = '', value] = FIELD.exec(entry.text) ?? [];
    const name = text.toLowerCase();
    if (!FIELDS.includes(name)) return refuse({ kind: 'unknownField', line: entry.line, text });
    if (fields.has(name)) return refuse({ kind: 'repeatedField', line: entry.line, text });
    fields.set(name, { ...entry, text: value });
  }
  return ok(fields);
}

function readQuota(field: Line | undefined): Result<number, FormatProblem> {
  if (!field) return ok(DEFAULT_QUOTA);
  const digits = plain(field.text);
  if (/^\d+$/.test(digits) && Number(digits) <= MAX_QUOTA) return ok(Number(digits));
  return refuse({ kind: 'badQuota', line: field.line, text: tidyTitle(field.text) });
}

function readPar(field: Line | undefined): Result<Pick<Maze, 'par'>, FormatProblem> {
  if (!field) return ok({});
  const par = Number(/^(\d+)\s*s?$/i.exec(plain(field.text))?.[1]);
  if (par >= 1 && par <= MAX_PAR) return ok({ par });
  return refuse({ kind: 'badPar', line: field.line, text: tidyTitle(field.text) });
}

function commonest(numbers: number[]): number {
  const count = (number: number): number => numbers.filter((other) => other === number).length;
  return numbers.reduce((best, number) => (count(number) > count(best) ? number : best));
}

function readRows(lines: Line[], size: Line | undefined): Result<string[], FormatProblem> {
  const rows = lines.map(({ text }) => plain(text));
  for (const [index, { line, indent }] of lines.entries()) {
    const bad = STRAY_SIGN.exec(rows[index]);
    if (!bad) continue;
    return refuse({ kind: 'badSymbol', line, column: indent + bad.index + 1, text: bad[0] });
  }
  const height = rows.length;
  const widest = rows.reduce((most, row) => Math.max(most, row.length), 0);
  const outOfRange = sizeProblem(widest, height);
  if (outOfRange) return refuse(outOfRange);

  const width = commonest(rows.map((row) => row.length));
  const odd = rows.findIndex((row) => row.length !== width);
  if (odd >= 0) {
    return refuse({ kind: 'unevenRow', line: lines[odd].line, length: rows[odd].length, width });
  }
  // The stated size is what shows that a file has lost its last rows.
  if (size && plain(size.text).match(/\d+/g)?.map(Number).join() !== [width, height].join()) {
    return refuse({ kind: 'wrongSize', stated: tidyTitle(size.text), width, height });
  }
  return ok(rows.map((row) => row.toUpperCase()));
}

/** Reads a maze that can be drawn. Whether it can be played is for `findFaults` to say. */
export function parseMazeText(source: string): Result<Maze, FormatProblem> {
  const lines = linesOf(source);
  if (lines.length === 0) return refuse({ kind: 'empty' });
  if (!looksLikeMaze(source)) return refuse({ kind: 'notAMaze' });
  const header = HEADER.exec(plain(lines[0].text));
  const version = header ? Number(header[1]) : 1;
  if (version > NEWEST_VERSION) return refuse({ kind: 'newerVersion', version });

  const body = lines.slice(header ? 1 : 0);
  const fields = readFields(body.filter(({ text }) => FIELD.test(text)));
  if (!fields.ok) return fields;
  const quota = readQuota(fields.value.get('food'));
  if (!quota.ok) return quota;
  const par = readPar(fields.value.get('par'));
  if (!par.ok) return par;
  const drawing = body.filter(({ text }) => !FIELD.test(text));
  const rows = readRows(drawing, fields.value.get('size'));
  if (!rows.ok) return rows;

  const title = tidyTitle(fields.value.get('title')?.text ?? '');
  return ok({ title, quota: quota.value, rows: rows.value, ...par.value });
}

export function makeMazeText(maze: Maze): string {
  const { title, quota, rows, par } = maze;
  const heading = [
    `recess maze ${versionFor(maze)}`,
    `title: ${tidyTitle(title)}`.trim(),
    `size: ${rows[0].length}x${rows.length}`,
    `food: ${quota}`,
    ...(par ? [`par: ${par}`] : []),
  ];
  return [...heading, '', ...rows, ''].join('\n');
}
