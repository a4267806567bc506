// Writes Link's art files from Fluent Emoji: npx tsx tools/link/extract-art.ts
import { icons } from '@iconify-json/fluent-emoji-flat';
import { writeFile } from 'node:fs/promises';
import { format } from 'prettier';
import { optimize } from 'svgo';

/**
 * The Fluent Emoji behind each art file. Small boards take a set's first pictures, so the ones that
 * differ most come first.
 */
const EMOJI: Record<string, string[]> = {
  food: [
    'red-apple',
    'banana',
    'grapes',
    'watermelon',
    'cherries',
    'carrot',
    'broccoli',
    'mushroom',
    'cheese-wedge',
    'doughnut',
    'bubble-tea',
    'dango',
    'pineapple',
    'eggplant',
    'hamburger',
    'soft-ice-cream',
    'cooking',
    'rice-ball',
    'candy',
    'teapot',
    'french-fries',
    'hot-beverage',
    'avocado',
    'steaming-bowl',
    'pretzel',
    'shortcake',
    'lollipop',
    'strawberry',
    'ear-of-corn',
    'dumpling',
    'chocolate-bar',
    'poultry-leg',
  ],
  animals: [
    'panda',
    'frog',
    'crab',
    'butterfly',
    'rabbit-face',
    'spouting-whale',
    'fox',
    'octopus',
    'penguin',
    'giraffe',
    'turtle',
    'flamingo',
    'pig-face',
    'lady-beetle',
    'elephant',
    'snail',
    'tropical-fish',
    'owl',
    'bat',
    'snake',
    'honeybee',
    'rooster',
    'dolphin',
    'camel',
    'monkey-face',
    'sauropod',
    'hedgehog',
    'parrot',
    'horse-face',
    'swan',
    'ant',
    'chipmunk',
  ],
  things: [
    'rocket',
    'umbrella',
    'star',
    'automobile',
    'anchor',
    'gem-stone',
    't-shirt',
    'soccer-ball',
    'key',
    'wrapped-gift',
    'scissors',
    'top-hat',
    'red-paper-lantern',
    'sailboat',
    'crescent-moon',
    'magnet',
    'puzzle-piece',
    'camera',
    'crown',
    'hourglass-done',
    'bicycle',
    'house',
    'guitar',
    'light-bulb',
    'headphone',
    'cactus',
    'chair',
    'alarm-clock',
    'airplane',
    'bell',
    'drum',
    'glasses',
  ],
};

/** To a tenth of the icons' 32 units: on the largest tile, a third of a pixel. */
function shrink(markup: string): string {
  const { data } = optimize(`<svg>${markup}</svg>`, { multipass: true, floatPrecision: 1 });
  // Single quotes need no escapes in JSON.
  return data.slice('<svg>'.length, -'</svg>'.length).replaceAll('"', "'");
}

for (const [file, names] of Object.entries(EMOJI)) {
  const pictures = names.map((name) => ({ name, art: shrink(icons.icons[name].body) }));
  const target = new URL(`../../src/lib/games/link/pictures/art/${file}.json`, import.meta.url);
  await writeFile(target, await format(JSON.stringify(pictures), { parser: 'json' }));
}
