import type { Tune } from '$lib/platform/sound/tune';

// A sidling stroll in D Dorian, in quavers: a theme, its answer, a brighter middle, and home again.
const THEME = `
  D4 . F4 G4 A4 - G4 F4 | G4 . B4 . A4 - . .  | D4 . F4 G4 A4 - C5 A4 | G4 F4 E4 . C4 - . . |`;
const ANSWER = `
  F4 . A4 C5 D5 - C5 A4 | B4 . G4 . D5 - B4 . | A4 G4 F4 . E4 F4 G4 E4 | D4 - - . . . A3 C4 |`;
const MIDDLE = `
  A4 - C5 . F5 - E5 D5  | E5 - C5 . G4 - . .  | B4 - D5 . G5 - F5 E5   | F5 E5 D5 . A4 - . . |
  A4 C5 F5 . E5 D5 C5 . | G4 C5 E5 . D5 C5 B4 . | D5 . B4 G4 B4 . D5 . | E5 - C#5 - A4 - . . |`;

const THEME_BASS = `
  D2 . A2 . D3 . A2 . | G2 . D3 . G2 . B2 . | D2 . A2 . D3 . A2 . | C3 . G2 . C3 . E2 . |`;
const ANSWER_BASS = `
  F2 . C3 . F2 . A2 . | G2 . D3 . G2 . B2 . | A2 . E3 . A2 . C3 . | D3 . A2 . D2 . . . |`;
const MIDDLE_BASS = `
  F2 - . F2 C3 . A2 . | C3 - . C3 G2 . E2 . | G2 - . G2 D3 . B2 . | D3 - . D3 A2 . F2 . |
  F2 - . F2 C3 . A2 . | C3 - . C3 G2 . E2 . | G2 - . G2 B2 . D3 . | A2 . E3 . A2 . C#3 . |`;

const HOME = THEME + ANSWER;
const HOME_BASS = THEME_BASS + ANSWER_BASS;
const SILENT_PHRASE = '. '.repeat(64);
const CHIMES = `
  . . . . . . D6 . | . . . . . . B5 D6 | . . . . . . F5 . | . . . . . . G5 E5 |
  . . . . . . A5 . | . . . . . . G5 B5 | . . . . . . E5 . | . . A5 . D6 . . . |`;

export const tune: Tune = {
  stepsPerMinute: 252,
  voices: [
    { timbre: 'pluck', volume: 0.6, notes: HOME + HOME + MIDDLE + HOME },
    { timbre: 'soft', volume: 0.6, notes: HOME_BASS + HOME_BASS + MIDDLE_BASS + HOME_BASS },
    { timbre: 'bell', volume: 0.2, notes: SILENT_PHRASE + CHIMES + SILENT_PHRASE + CHIMES },
  ],
};
