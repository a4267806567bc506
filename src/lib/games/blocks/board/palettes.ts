// From level 2, each level colours the stack and the well anew. Pieces in play keep the hues that tell their shape.
import { GARBAGE, type Tile } from '../rules/field';
import { SHAPES } from '../rules/piece';
import type { State } from '../rules/state';
import { COLOURS } from './tile';

/** The first colour also tints the well. */
export type Palette = readonly [string, string, string];

const PALETTES: Palette[] = [
  ['#2fd0b8', '#2a9df4', '#b8f2e6'],
  ['#8bd450', '#f4e04d', '#3fae6a'],
  ['#ff8fb8', '#c77dff', '#ffd6e8'],
  ['#ff9248', '#ff5d73', '#ffd166'],
  ['#6cb8ff', '#5b7cfa', '#e0f2ff'],
  ['#ffd23f', '#a3e635', '#ff9f1c'],
  ['#a06cf0', '#6c8cff', '#f0a6ff'],
  ['#ff7f6e', '#2ec4b6', '#ffe0b5'],
  ['#3ecf8e', '#c9a66b', '#d7f5a1'],
  ['#ff4fd8', '#33e1ff', '#fff06a'],
  ['#ff6a3c', '#ffb03b', '#ffe3c2'],
  ['#5ad1ff', '#8a7dff', '#4dffb8'],
  ['#ff6b8b', '#9be7ff', '#f5f0ff'],
  ['#ffcb2f', '#fff1b8', '#e6902a'],
];

/** Zen's level is only a speed, and its drawn tiles keep their colours. */
export function paletteOf({ level, options }: Pick<State, 'level' | 'options'>): Palette | null {
  return level === 1 || options.mode === 'zen' ? null : PALETTES[(level - 2) % PALETTES.length];
}

export function colourIn(palette: Palette | null, tile: Tile): string {
  return palette && tile !== GARBAGE
    ? palette[SHAPES.indexOf(tile) % palette.length]
    : COLOURS[tile];
}
