import { beforeEach, expect, test, vi } from 'vitest';
import { sound } from './synth';

let oscillators = [];

class Param {
  setValueAtTime = () => this;
  linearRampToValueAtTime = () => this;
  exponentialRampToValueAtTime = () => this;
}

class Node {
  gain = new Param();
  frequency = new Param();
  connect = (next) => next;
  disconnect() {}
}

class Oscillator extends Node {
  constructor() {
    super();
    oscillators.push(this);
  }
  start() {}
  stop = (time) => Object.assign(this, { stopsAt: time });
}

vi.stubGlobal('GainNode', Node);
vi.stubGlobal('PeriodicWave', Object);
vi.stubGlobal('OscillatorNode', Oscillator);
beforeEach(() => void (oscillators = []));

const TONE = { timbre: 'pluck', pitch: 60, seconds: 0.1, volume: 1 };

test('tones in a row share one oscillator, which runs until after the last', () => {
  const output = new Node();
  for (let start = 0; start <= 20; start += 0.5) sound(output, TONE, start);
  expect(oscillators).toHaveLength(1);
  expect(oscillators[0].stopsAt).toBeCloseTo(23.164);
});

test.each([
  ['overlaps the first', TONE, 0.15],
  ['has another timbre', { ...TONE, timbre: 'bell' }, 0.5],
  ['comes when the first oscillator may have stopped', TONE, 3],
])('a tone that %s gets an oscillator of its own', (_, tone, start) => {
  const output = new Node();
  sound(output, TONE, 0);
  sound(output, tone, start);
  expect(oscillators).toHaveLength(2);
});

test('an effect never borrows an oscillator from the music', () => {
  sound(new Node(), TONE, 0);
  sound(new Node(), TONE, 0.5);
  expect(oscillators).toHaveLength(2);
});
