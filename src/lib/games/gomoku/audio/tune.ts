import type { Tune } from '$lib/platform/sound/tune';

/** A slow air on the five notes of D, plucked like a zither, with room to think between phrases. */
export const tune: Tune = {
  stepsPerMinute: 132,
  voices: [
    {
      timbre: 'pluck',
      volume: 0.5,
      notes: `
        A4 - - B4 D5 - - - | E5 - D5 B4 A4 - - - | F#4 - A4 - B4 - D5 B4 | A4 - - - - - . . |
        B4 - - D5 E5 - - - | F#5 - E5 D5 B4 - - - | A4 - F#4 - E4 - F#4 A4 | E4 - - - - - . . |
        D5 - - E5 F#5 - A5 - | F#5 - - E5 D5 - - - | E5 - F#5 E5 D5 - B4 - | D5 - - B4 A4 - . . |
        B4 - D5 - A4 - F#4 - | E4 - F#4 A4 B4 - - - | A4 - - F#4 E4 - F#4 E4 | D4 - - - - - . . |
        . . F#4 A4 B4 - - - | . . A4 B4 E5 - - - | D5 - B4 - A4 - E4 - | F#4 - - - - - . .`,
    },
    {
      timbre: 'soft',
      volume: 0.3,
      notes: `
        D3 - - - A3 - - - | A2 - - - E3 - - - | B2 - - - F#3 - - - | D3 - - - - - . . |
        G2 - - - D3 - - - | B2 - - - F#3 - - - | D3 - - - B2 - - - | A2 - - - - - . . |
        B2 - - - F#3 - - - | D3 - - - A3 - - - | E3 - - - B2 - - - | F#3 - - - - - . . |
        G2 - - - D3 - - - | E3 - - - B2 - - - | A2 - - - E3 - - - | D3 - - - - - . . |
        B2 - - - - - - - | G2 - - - - - - - | A2 - - - - - - - | D3 - - - - - . .`,
    },
    {
      timbre: 'bell',
      volume: 0.14,
      notes: `
        . . . . . . . . | . . . . . . . . | . . . . . . . . | . . . . A5 . E6 . |
        . . . . . . . . | . . . . . . . . | . . . . . . . . | . . . . B5 . A5 . |
        . . . . . . . . | . . . . . . . . | . . . . . . . . | . . . . . . F#6 . |
        . . . . . . . . | . . . . . . . . | . . . . . . . . | . . . . A5 . D6 . |
        . . . . . . . . | . . . . . . . . | . . . . . . . . | . . . . D6 . A5 .`,
    },
  ],
};
