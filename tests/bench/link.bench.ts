// Link's deal, shuffle and hint on its largest boards, with Chromium slowed six times.
// Usage: npm run build && npx tsx tests/bench/link.bench.ts [boards of each kind]
import { bundle } from '../bundle';
import { withBrowser } from './support/browser';
import { median, percentile, round } from './support/figures';

const COUNT = Number(process.argv[2] ?? 300);
const LARGEST = { mode: 'custom', width: 18, height: 12, seconds: 0 };
const BOARDS = {
  '18×12, 32 kinds': { ...LARGEST, kinds: 32, gravity: 'none' },
  '18×12, 32 kinds, gravity': { ...LARGEST, kinds: 32, gravity: 'down' },
  '18×12, 2 kinds, gravity': { ...LARGEST, kinds: 2, gravity: 'inward' },
  'Hard, stage 8': { mode: 'stages', level: 'hard', stage: 8 },
};

const script = await bundle('tests/bench/link-page.ts', 'link');

await withBrowser(async ({ newPage }) => {
  console.log('| Board | Deal, ms (median / p99) | Shuffle | Hint | Hints unknown |');
  for (const [name, options] of Object.entries(BOARDS)) {
    // A new page for each, so that the first, unoptimised calls are among the samples.
    const page = await newPage({ slowdown: 6 });
    await page.addScriptTag({ content: script });
    const samples = [];
    for (let seed = 0; seed < COUNT; seed++) {
      samples.push(await page.evaluate((args) => link.measure(...args), [options, seed]));
    }
    await page.close();

    const times = ['deal', 'shuffle', 'hint'].map((step) => {
      const all = samples.flatMap((sample) => sample[step] ?? []);
      return `${round(median(all))} / ${round(percentile(all, 99))}`;
    });
    const hints = samples.flatMap(({ advice }) => advice ?? []);
    const unknown = hints.filter((advice) => advice === 'unknown').length;
    console.log(`| ${name} | ${times.join(' | ')} | ${unknown} of ${hints.length} |`);
  }
});
