import type { Timbre, Tune } from '$lib/platform/sound/tune';
import type { Chapter } from '../levels';

// A stroll in C major pentatonic: a theme, a higher answer, and the theme again with a new close.
const OPENING = `E5 - G5 A5 G5 - E5 D5 | C5 - A4 C5 E5 - - . | D5 - E5 G5 A5 G5 E5 C5 | D5 - - G4 D5 - - . |
  E5 - G5 A5 C6 - A5 G5 | E5 G5 E5 D5 C5 - A4 . |`;
const ANSWER = `A5 - - C6 A5 - G5 E5 | G5 - E5 G5 D5 - - . | E5 - A5 - G5 E5 D5 C5 | E5 - - - . . C5 D5 |
  A4 C5 D5 - A5 - G5 . | E5 G5 C6 - D6 C6 A5 . | A5 - G5 E5 D5 - E5 A5 | G5 - - - . D5 C5 D5 |`;

const MELODY = `${OPENING} G4 A4 C5 D5 E5 - D5 G5 | E5 - - - . . G5 . | ${ANSWER}
  ${OPENING} D5 - G5 E5 D5 - A4 D5 | C5 - - - . . . . |`;

const [C, Am, F, G, Dm] = ['C3 G3 E4', 'A2 E3 C4', 'F2 C3 A3', 'G2 D3 G3', 'D3 A3 D4'];
const THEME_CHORDS = [C, Am, F, G, C, Am, G, C];
const CHORDS = [...THEME_CHORDS, F, G, Am, Am, F, C, Dm, G, ...THEME_CHORDS];

/** A bar of the bass, in which a digit stands for that note of the chord. */
const BASSES = {
  stroll: '0 . 1 . 2 . 1 .',
  skip: '0 . . 1 2 . 1 2',
  drone: '0 - - - 1 - - -',
  march: '0 . 1 1 0 . 2 .',
  ripple: '0 1 2 1 0 1 2 1',
  drive: '0 0 . 0 1 . 0 .',
  sway: '0 - - 1 - - 2 -',
};

/** The notes that each scale lowers. */
const SCALES = { major: '', dorian: 'E', minor: 'EA', phrygian: 'EAD' };

type Variation = [
  stepsPerMinute: number,
  transpose: number,
  scale: keyof typeof SCALES,
  lead: Timbre,
  bass: keyof typeof BASSES,
];

function arrange([stepsPerMinute, transpose, scale, timbre, bass]: Variation): Tune {
  const inScale = (notes: string): string =>
    notes.replace(/[A-G]/g, (name) => (SCALES[scale].includes(name) ? `${name}b` : name));
  const bars = CHORDS.map((chord) =>
    BASSES[bass].replace(/\d/g, (note) => chord.split(' ')[Number(note)]),
  );
  // Notes that hold sound louder than those that fade.
  const volume = timbre === 'lead' || timbre === 'soft' ? 0.3 : 0.5;
  return {
    stepsPerMinute,
    transpose,
    voices: [
      { timbre, volume, notes: inScale(MELODY) },
      { timbre: 'soft', volume: 0.35, notes: inScale(bars.join(' ')) },
    ],
  };
}

export const tune = arrange([208, 0, 'major', 'pluck', 'stroll']);

export const CHAPTER_TUNES: Record<Chapter, Tune> = {
  orchard: arrange([216, 2, 'major', 'pluck', 'skip']),
  snow: arrange([176, 5, 'major', 'bell', 'drone']),
  festival: arrange([248, 0, 'major', 'lead', 'march']),
  castle: arrange([196, -3, 'dorian', 'lead', 'march']),
  river: arrange([200, -2, 'major', 'soft', 'ripple']),
  forest: arrange([168, -3, 'minor', 'bell', 'stroll']),
  volcano: arrange([240, -5, 'phrygian', 'pluck', 'drive']),
  reef: arrange([184, 3, 'major', 'bell', 'sway']),
  jungle: arrange([228, -1, 'dorian', 'pluck', 'skip']),
  space: arrange([160, 1, 'minor', 'soft', 'sway']),
};
