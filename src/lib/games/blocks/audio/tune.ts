import type { Tune } from '$lib/platform/sound/tune';

// "Scaffolding": 32 bars of quavers in D Dorian and its neighbours, as A A' B A'.
const OPENING = `
  D5 -  .  A4 D5 E5 F5 -  | .  E5 D5 -  A4 -  C5 -  | B4 -  .  G4 B4 C5 D5 -  | .  E5 D5 -  B4 -  G4 -  |
  F5 -  .  D5 F5 G5 A5 -  | .  G5 F5 -  D5 -  F5 -  |`;
const QUESTION = 'E5 -  .  C5 G5 -  E5 -  | C#5 - E5 -  A4 -  .  .  |';
const ANSWER = 'E5 -  G5 -  E5 D5 C5 E5 | D5 -  -  -  .  .  .  .  |';
const BRIDGE = `
  A5 -  -  G5 -  -  F5 -  | C5 -  F5 -  A5 -  C6 -  | G5 -  -  F5 -  -  E5 -  | C5 -  E5 -  G5 -  .  .  |
  Bb5 - -  A5 -  -  G5 -  | D5 -  G5 -  Bb5 - A5 G5 | A5 -  -  E5 -  -  G5 -  | F5 E5 D5 E5 C#5 - .  .  |`;

const CHORDS: Record<string, [root: string, fifth: string, octave: string, third: string]> = {
  Dm: ['D2', 'A2', 'D3', 'F4'],
  G: ['G2', 'D3', 'G3', 'B3'],
  Gm: ['G2', 'D3', 'G3', 'Bb3'],
  Bb: ['Bb2', 'F3', 'Bb3', 'D4'],
  C: ['C3', 'G3', 'C4', 'E4'],
  A: ['A2', 'E3', 'A3', 'C#4'],
  F: ['F2', 'C3', 'F3', 'A4'],
};
const VERSE = 'Dm Dm G G Bb Bb C';
const BARS = `${VERSE} A ${VERSE} Dm F F C C Gm Gm A A ${VERSE} Dm`
  .split(' ')
  .map((name) => CHORDS[name]);

export const tune: Tune = {
  stepsPerMinute: 272,
  voices: [
    {
      timbre: 'lead',
      volume: 0.36,
      notes: [OPENING, QUESTION, OPENING, ANSWER, BRIDGE, OPENING, ANSWER].join(' '),
    },
    {
      timbre: 'pluck',
      volume: 0.64,
      notes: BARS.map(
        ([root, fifth, octave]) => `${root} - . ${fifth} ${octave} . ${fifth} ${root}`,
      ).join(' | '),
    },
    {
      timbre: 'bell',
      volume: 0.2,
      notes: BARS.map(([, , , third]) => `. . ${third} . . . ${third} .`).join(' | '),
    },
  ],
};
