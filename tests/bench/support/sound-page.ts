// Bundled by sound.bench.ts and run in the page: the app's own players, on an offline context.
import { createRandom, nextInt } from '$lib/core/random';
import { queueEffect, type Effect } from '$lib/platform/sound/effects';
import { playTune } from '$lib/platform/sound/music';
import { parseNotes, type Tune } from '$lib/platform/sound/tune';
import { MOMENTS, TUNES } from './sound-catalogue';

export interface Measured {
  game: string;
  name: string;
  seconds: number;
  /** The largest sample. Above 1 it clips. */
  peak: number;
  /** By ITU-R BS.1770: over a whole tune, ungated, or over an effect's loudest 400 ms. */
  lufs: number;
}

const RATE = 48_000;
const MOMENTARY = 0.4 * RATE;
/** The two filters of K-weighting at 48 kHz, as b0, b1, b2, a1, a2. */
const K_WEIGHTING = [
  [1.53512485958697, -2.69169618940638, 1.19839281085285, -1.69065929318241, 0.73248077421585],
  [1, -2, 1, -1.99004745483398, 0.99007225036621],
];

// Noise is drawn by chance, and two runs should give the same figures.
const random = createRandom(1);
Math.random = () => nextInt(random, 1e6) / 1e6;

function weigh(samples: Float32Array): Float32Array {
  return K_WEIGHTING.reduce((input, [b0, b1, b2, a1, a2]) => {
    let [z1, z2] = [0, 0];
    return input.map((x) => {
      const y = b0 * x + z1;
      z1 = b1 * x - a1 * y + z2;
      z2 = b2 * x - a2 * y;
      return y;
    });
  }, samples);
}

async function measure(context: OfflineAudioContext, window: number) {
  const samples = (await context.startRendering()).getChannelData(0);
  const weighed = weigh(samples);
  let [peak, energy, most] = [0, 0, 0];
  for (let at = 0; at < samples.length; at++) {
    peak = Math.max(peak, Math.abs(samples[at]));
    energy += weighed[at] ** 2 - (at < window ? 0 : weighed[at - window] ** 2);
    most = Math.max(most, energy);
  }
  return { peak, lufs: -0.691 + 10 * Math.log10(most / window) };
}

const contextOf = (seconds: number) => new OfflineAudioContext(1, Math.ceil(seconds * RATE), RATE);

/** The standard's own check: a full-scale sine of 997 Hz reads −3.01. */
export function measureSine() {
  const context = contextOf(1);
  const sine = new OscillatorNode(context, { frequency: 997 });
  sine.connect(context.destination);
  sine.start();
  return measure(context, context.length);
}

async function measureTune(tune: Tune, pace: number) {
  const steps = Math.max(...tune.voices.map(({ notes }) => parseNotes(notes).steps));
  const seconds = (60 * steps) / (tune.stepsPerMinute * pace);
  const context = contextOf(seconds);
  // Rendering would outrun the player, which queues its notes a stretch at a time.
  for (let time = 0.5; time < seconds - 0.1; time += 0.5) {
    void context.suspend(time).then(() => setTimeout(() => context.resume()));
  }
  playTune(context, tune, 1, pace);
  return { seconds, ...(await measure(context, context.length)) };
}

async function measureEffect(effect: Effect) {
  const starts = effect.map(({ after = 0 }) => after);
  const end = Math.max(...effect.map(({ seconds }, index) => starts[index] + seconds));
  const context = contextOf(end + 0.5);
  queueEffect(context, effect, 1);
  return { seconds: end - Math.min(...starts), ...(await measure(context, MOMENTARY)) };
}

/** Each tune once through. Its peak is the higher of that at its own pace and at an urgent one. */
export async function measureTunes(urgentPace: number) {
  const rows: Measured[] = [];
  for (const [game, tunes] of Object.entries(TUNES)) {
    for (const [name, tune] of Object.entries(tunes)) {
      const [calm, urgent] = [await measureTune(tune, 1), await measureTune(tune, urgentPace)];
      rows.push({ game, name, ...calm, peak: Math.max(calm.peak, urgent.peak) });
    }
  }
  return rows;
}

/** Each distinct effect by itself, and each distinct set of them that sounds together. */
export async function measureEffects() {
  const [effects, together]: Measured[][] = [[], []];
  for (const [game, moments] of Object.entries(MOMENTS)) {
    const seen = new Set<string>();
    const add = async (rows: Measured[], name: string, effect: Effect) => {
      const key = JSON.stringify(effect);
      if (seen.has(key)) return;
      seen.add(key);
      rows.push({ game, name, ...(await measureEffect(effect)) });
    };
    for (const moment of moments()) {
      const heard = moment.filter(([, effect]) => effect.length > 0);
      for (const [name, effect] of heard) await add(effects, name, effect);
      if (heard.length < 2) continue;
      const tones = heard.flatMap(([, effect]) => effect);
      await add(together, heard.map(([name]) => name).join(' + '), tones);
    }
  }
  return { effects, together };
}
