// Writes the opponents' portraits from Fluent Emoji: npx tsx tools/gomoku/extract-portraits.ts
import { writeFile } from 'node:fs/promises';
import type { Level } from '$lib/games/gomoku/rules/options';
import { emojiShapes, svgFile } from '../art/emoji';

const EMOJI: Record<Level, string> = {
  beginner: 'hatching-chick',
  easy: 'rabbit-face',
  casual: 'pig-face',
  normal: 'dog-face',
  steady: 'panda',
  keen: 'cat-face',
  sharp: 'monkey-face',
  hard: 'fox',
  expert: 'wolf',
  veteran: 'owl',
  elite: 'lion',
  champion: 'tiger-face',
  master: 'dragon-face',
};

for (const [level, name] of Object.entries(EMOJI)) {
  await writeFile(
    new URL(`../../src/lib/games/gomoku/opponents/portraits/${level}.svg`, import.meta.url),
    svgFile(emojiShapes(name)),
  );
}
