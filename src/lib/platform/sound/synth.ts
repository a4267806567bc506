import type { Timbre } from './tune';

export interface Tone {
  /** `noise` is a burst filtered around the pitch: clicks, thuds and whooshes. */
  timbre: Timbre | 'noise';
  /** A MIDI note number: 60 is middle C, and each 12 is an octave. */
  pitch: number;
  /** A pitch to slide to. */
  slideTo?: number;
  seconds: number;
  /** From 0 to 1. */
  volume: number;
}

interface Instrument {
  /** The strength of each harmonic. */
  harmonics: number[];
  attack: number;
  /** The share of its peak that a note keeps until it is let go. */
  sustain: number;
}

const INSTRUMENTS: Record<Tone['timbre'], Instrument> = {
  pluck: { harmonics: [1, 0.45, 0.2, 0.1, 0.04], attack: 0.004, sustain: 0.04 },
  bell: { harmonics: [1, 0.08, 0, 0.22, 0, 0, 0.05], attack: 0.003, sustain: 0.08 },
  lead: { harmonics: [1, 0.1, 0.3, 0.04, 0.14, 0, 0.06], attack: 0.012, sustain: 0.5 },
  soft: { harmonics: [1, 0.25, 0.1], attack: 0.03, sustain: 0.6 },
  noise: { harmonics: [], attack: 0.001, sustain: 0.01 },
};

const RELEASE = 0.06;
/** Seconds that a silent player keeps its nodes. It takes no tone in the second half of them. */
const LINGER = 3;
/** Leaves room for a tune and several effects at full volume before they clip. */
const HEADROOM = 0.3;
/** Noise below this pitch is raised to be as strong as noise at it. */
const FULL_NOISE_PITCH = 100;
/** In semitones. A running filter that is tuned further down at a stroke rings with a loud pop. */
const STEEPEST_DROP = 6;

const hertz = (pitch: number): number => 440 * 2 ** ((pitch - 69) / 12);

const waves = new Map<Timbre, PeriodicWave>();
let hiss: AudioBuffer | undefined;

interface Source {
  source: AudioScheduledSourceNode;
  frequency: AudioParam;
  output: AudioNode;
}

function noiseSource(context: BaseAudioContext): Source {
  if (!hiss) {
    hiss = context.createBuffer(1, context.sampleRate / 4, context.sampleRate);
    hiss.getChannelData(0).forEach((_, at, samples) => (samples[at] = Math.random() * 4 - 2));
  }
  const source = new AudioBufferSourceNode(context, { buffer: hiss, loop: true });
  const filter = new BiquadFilterNode(context, { type: 'bandpass', Q: 1.5 });
  return { source, frequency: filter.frequency, output: source.connect(filter) };
}

function pitchedSource(context: BaseAudioContext, timbre: Timbre): Source {
  const periodicWave =
    waves.get(timbre) ?? new PeriodicWave(context, { imag: [0, ...INSTRUMENTS[timbre].harmonics] });
  waves.set(timbre, periodicWave);
  const source = new OscillatorNode(context, { periodicWave });
  return { source, frequency: source.frequency, output: source };
}

/** A running source behind an envelope. It sounds one tone at a time. */
interface Player extends Source {
  destination: AudioNode;
  timbre: Tone['timbre'];
  gain: AudioParam;
  /** Where its last tone ended. */
  pitch: number;
  /** When its last tone has died away. */
  free: number;
}

const players = new Set<Player>();

/** Building nodes is most of what a tone costs, so a player that has just finished goes again. */
function playerFor(destination: AudioNode, { timbre, pitch }: Tone, start: number): Player {
  for (const player of players) {
    if (timbre === 'noise' && pitch < player.pitch - STEEPEST_DROP) continue;
    const ready = player.free <= start && start < player.free + LINGER / 2;
    if (ready && player.timbre === timbre && player.destination === destination) return player;
  }
  const { context } = destination;
  const parts = timbre === 'noise' ? noiseSource(context) : pitchedSource(context, timbre);
  const envelope = new GainNode(context, { gain: 0 });
  const player = { ...parts, destination, timbre, pitch, gain: envelope.gain, free: start };
  players.add(player);
  parts.output.connect(envelope).connect(destination);
  parts.source.onended = () => {
    players.delete(player);
    envelope.disconnect();
  };
  parts.source.start(start);
  return player;
}

/** The filter's band is half as wide an octave lower, and so passes half of the power. */
function makeUpGain({ timbre, pitch, slideTo = pitch }: Tone): number {
  if (timbre !== 'noise') return 1;
  return Math.max(1, Math.sqrt(hertz(FULL_NOISE_PITCH) / hertz((pitch + slideTo) / 2)));
}

/** Sounds one tone into `destination` at `start` on its context's clock. */
export function sound(destination: AudioNode, tone: Tone, start: number): void {
  const player = playerFor(destination, tone, start);
  const { attack, sustain } = INSTRUMENTS[tone.timbre];
  const end = start + attack + tone.seconds;
  const peak = Math.max(tone.volume * makeUpGain(tone) * HEADROOM, 1e-4);
  player.free = end + RELEASE;
  player.pitch = tone.slideTo ?? tone.pitch;

  player.frequency.setValueAtTime(hertz(tone.pitch), start);
  if (tone.slideTo) player.frequency.exponentialRampToValueAtTime(hertz(tone.slideTo), end);
  player.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(peak, start + attack)
    .exponentialRampToValueAtTime(peak * sustain, end)
    .linearRampToValueAtTime(0, player.free);
  // This replaces the stop that the tone before had set.
  player.source.stop(player.free + LINGER);
}
