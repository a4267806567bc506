// Writes Link's art files from Fluent Emoji: npx tsx tools/link/extract-art.ts
import { writeFile } from 'node:fs/promises';
import { format } from 'prettier';
import { outlined } from '$lib/games/link/pictures/sets';
import type { Level } from '$lib/games/link/rules/options';
import { emojiShapes, svgFile } from '../art/emoji';

/**
 * The Fluent Emoji behind each art file. Small boards take a set's first pictures, so the ones that
 * differ most come first.
 */
const EMOJI: Record<string, string> = {
  food: `red-apple banana grapes watermelon cherries carrot broccoli mushroom cheese-wedge
    doughnut bubble-tea dango pineapple eggplant hamburger soft-ice-cream cooking
    rice-ball candy teapot french-fries hot-beverage avocado steaming-bowl pretzel
    shortcake lollipop strawberry ear-of-corn dumpling chocolate-bar poultry-leg`,
  animals: `panda frog crab butterfly rabbit-face spouting-whale fox octopus penguin giraffe
    turtle flamingo pig-face lady-beetle elephant snail tropical-fish owl bat snake
    honeybee rooster dolphin camel monkey-face sauropod hedgehog parrot horse-face swan
    ant chipmunk`,
  things: `rocket umbrella star automobile anchor gem-stone t-shirt soccer-ball key wrapped-gift
    scissors top-hat red-paper-lantern sailboat crescent-moon magnet puzzle-piece camera
    crown hourglass-done bicycle house guitar light-bulb headphone cactus chair
    alarm-clock airplane bell drum glasses`,
  orchard: `red-apple banana grapes watermelon cherries carrot pear sunflower blueberries tulip
    honeybee eggplant tractor tangerine broccoli ear-of-corn`,
  snow: `snowman-without-snow penguin scarf gloves evergreen-tree hot-beverage sled ice-skate
    deer bell socks cookie seal coat candle wrapped-gift`,
  festival: `red-paper-lantern dumpling moon-cake dragon-face drum folding-hand-fan tangerine
    teapot kite dango panda lotus coin steaming-bowl party-popper bubble-tea`,
  castle: `crown shield crossed-swords castle horse-face scroll gem-stone bow-and-arrow unicorn
    crystal-ball trumpet rose poultry-leg chess-pawn triangular-flag cheese-wedge`,
  river: `duck frog fish canoe otter swan turtle sailboat umbrella fishing-pole droplet
    sheaf-of-rice flamingo ring-buoy shrimp lotus`,
  forest: `mushroom owl fox maple-leaf chestnut hedgehog bat snail four-leaf-clover ghost
    jack-o-lantern tent flashlight wolf crescent-moon blueberries`,
  volcano: `volcano fire t-rex bone pick hot-pepper cactus scorpion compass high-voltage
    hiking-boot rescue-workers-helmet camel gem-stone cooking hourglass-done`,
  reef: `octopus crab tropical-fish spouting-whale anchor blowfish shark coral jellyfish
    diving-mask palm-tree trident-emblem spiral-shell ring-buoy turtle star`,
  jungle: `parrot monkey-face tiger-face snake butterfly pineapple elephant hibiscus coconut
    crocodile moai peacock lady-beetle giraffe world-map banana`,
  space: `ringed-planet flying-saucer alien robot star comet telescope satellite
    globe-showing-asia-australia sun alien-monster magnet battery test-tube rainbow gear`,
};

const BOTS: Record<Level, string> = { easy: 'turtle', normal: 'fox', hard: 'eagle' };

const FOLDER = new URL('../../src/lib/games/link/pictures/art/', import.meta.url);

for (const [file, names] of Object.entries(EMOJI)) {
  // Single quotes need no escapes in JSON.
  const pictures = names
    .split(/\s+/)
    .map((name) => ({ name, art: emojiShapes(name).replaceAll('"', "'") }));
  const target = new URL(`${file}.json`, FOLDER);
  await writeFile(target, await format(JSON.stringify(pictures), { parser: 'json' }));
}

for (const [level, name] of Object.entries(BOTS)) {
  await writeFile(new URL(`bot-${level}.svg`, FOLDER), svgFile(outlined(emojiShapes(name))));
}
