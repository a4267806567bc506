// Writes Link's art files from Fluent Emoji: npx tsx tools/link/extract-art.ts
import { icons } from '@iconify-json/fluent-emoji-flat';
import { writeFile } from 'node:fs/promises';
import { format } from 'prettier';
import { EMOJI } from './emoji';
import { shrinkSvg } from './shrink-svg';

/** From the icons' 32 units to 128: on the largest tile, no point moves by half a pixel. */
const SCALE = 4;

for (const [file, emoji] of Object.entries(EMOJI)) {
  const pictures = emoji.map((icon) => ({
    name: icon,
    art: shrinkSvg(icons.icons[icon].body, SCALE),
  }));
  const target = new URL(`../../src/lib/games/link/pictures/art/${file}.json`, import.meta.url);
  await writeFile(target, await format(JSON.stringify(pictures), { parser: 'json' }));
}
