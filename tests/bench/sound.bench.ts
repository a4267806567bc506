// Every tune and effect, rendered offline at full volume. Fails on clipping, or on one that is far
// louder or quieter than its like.
import assert from 'node:assert/strict';
import { bundle } from '../bundle';
import { withBrowser } from './support/browser';
import { median, round } from './support/figures';
import type * as SoundPage from './support/sound-page';
import type { Measured } from './support/sound-page';

declare const bundled: typeof SoundPage;

const URGENT_PACE = 1.25;
/** How far from the median of its kind a sound may be, in loudness units. */
const LEEWAY = { tune: 2, tick: 10, cue: 8, jingle: 6 };

/** A click is meant to be quieter than a fanfare, so effects are compared by length. */
const kindOf = ({ seconds }: Measured) =>
  seconds < 0.1 ? 'tick' : seconds < 0.5 ? 'cue' : 'jingle';
const decibels = (peak: number) => round(20 * Math.log10(peak));
const highest = (rows: Measured[]) => rows.reduce((a, b) => (b.peak > a.peak ? b : a));

const script = await bundle('tests/bench/support/sound-page.ts');
const { sine, tunes, effects, together } = await withBrowser(async ({ newPage }) => {
  const page = await newPage();
  await page.addScriptTag({ content: script });
  return page.evaluate(
    async (pace) => ({
      sine: await bundled.measureSine(),
      tunes: await bundled.measureTunes(pace),
      ...(await bundled.measureEffects()),
    }),
    URGENT_PACE,
  );
});
assert(Math.abs(sine.lufs + 3.01) < 0.05, `The meter reads ${sine.lufs} for a full-scale sine.`);

const faults: string[] = [];

for (const [kind, leeway] of Object.entries(LEEWAY)) {
  const all = kind === 'tune' ? tunes : effects.filter((effect) => kindOf(effect) === kind);
  const nameOf = ({ game, name }: Measured) => `${game} ${name}`;
  const sounds = [...new Set(all.map(nameOf))].map((name) => {
    const forms = all.filter((form) => nameOf(form) === name);
    return { name, levels: forms.map(({ lufs }) => lufs), peak: highest(forms).peak };
  });
  const middle = median(sounds.map(({ levels }) => median(levels)));
  console.log(`Each ${kind}: median ${round(middle)} LUFS, leeway ${leeway} LU`);
  console.table(
    sounds.map(({ name, levels, peak }) => {
      const [least, most] = [Math.min(...levels), Math.max(...levels)];
      if (!(least >= middle - leeway)) faults.push(`${name} is too quiet for a ${kind}.`);
      if (most > middle + leeway) faults.push(`${name} is too loud for a ${kind}.`);
      if (peak > 1) faults.push(`${name} clips.`);
      return {
        sound: name,
        forms: levels.length,
        'peak dBFS': decibels(peak),
        'least LUFS': round(least),
        'most LUFS': round(most),
      };
    }),
  );
}

console.log(`The highest peak of a game's effects, alone or together, laid on that of its tunes`);
console.table(
  [...new Set(tunes.map(({ game }) => game))].map((game) => {
    const ofGame = (rows: Measured[]) => highest(rows.filter((row) => row.game === game));
    const [tune, moment] = [ofGame(tunes), ofGame([...effects, ...together])];
    if (tune.peak + moment.peak > 1) faults.push(`${game} can clip over its tune.`);
    return {
      game,
      effects: moment.name,
      'peak dBFS': decibels(moment.peak),
      'with the tune': decibels(tune.peak + moment.peak),
    };
  }),
);
console.log(`${tunes.length} tunes, ${effects.length} effects, ${together.length} sets of them.`);

for (const fault of faults) console.error(fault);
if (faults.length > 0) process.exitCode = 1;
