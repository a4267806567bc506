import type { Tune } from '$lib/platform/sound/tune';

// A stroll in C major pentatonic: a theme, a higher answer, and the theme again with a new close.
const OPENING = `E5 - G5 A5 G5 - E5 D5 | C5 - A4 C5 E5 - - . | D5 - E5 G5 A5 G5 E5 C5 | D5 - - G4 D5 - - . |
  E5 - G5 A5 C6 - A5 G5 | E5 G5 E5 D5 C5 - A4 . |`;
const ANSWER = `A5 - - C6 A5 - G5 E5 | G5 - E5 G5 D5 - - . | E5 - A5 - G5 E5 D5 C5 | E5 - - - . . C5 D5 |
  A4 C5 D5 - A5 - G5 . | E5 G5 C6 - D6 C6 A5 . | A5 - G5 E5 D5 - E5 A5 | G5 - - - . D5 C5 D5 |`;

const C = 'C3 . G3 . E4 . G3 . |';
const Am = 'A2 . E3 . C4 . E3 . |';
const F = 'F2 . C3 . A3 . C3 . |';
const G = 'G2 . D3 . G3 . D3 . |';
const Dm = 'D3 . A3 . D4 . A3 . |';
const THEME_BASS = [C, Am, F, G, C, Am, G, C];

export const tune: Tune = {
  stepsPerMinute: 208,
  voices: [
    {
      timbre: 'pluck',
      volume: 0.5,
      notes: `${OPENING} G4 A4 C5 D5 E5 - D5 G5 | E5 - - - . . G5 . | ${ANSWER}
        ${OPENING} D5 - G5 E5 D5 - A4 D5 | C5 - - - . . . . |`,
    },
    {
      timbre: 'soft',
      volume: 0.35,
      notes: [...THEME_BASS, F, G, Am, Am, F, C, Dm, G, ...THEME_BASS].join(' '),
    },
  ],
};
