/** The sound of one voice: `pluck` and `bell` fade by themselves, `lead` and `soft` hold. */
export type Timbre = 'pluck' | 'bell' | 'lead' | 'soft';

export interface Voice {
  timbre: Timbre;
  /** From 0 to 1. */
  volume: number;
  /**
   * One word a step: a note such as `C4`, `F#3` or `Bb2`, `-` to hold the note before, or `.` to
   * rest. Bar lines (`|`) are for the reader. A voice shorter than the tune repeats.
   */
  notes: string;
}

/** Background music: at least a melody and a bass, 45 seconds or more before it repeats. */
export interface Tune {
  stepsPerMinute: number;
  /** Semitones up from the notes as written. */
  transpose?: number;
  voices: Voice[];
}

export interface Note {
  /** A MIDI note number: 60 is middle C. */
  pitch: number;
  step: number;
  steps: number;
}

const SEMITONES: Record<string, number> = { C: 0, D: 2, E: 4, F: 5, G: 7, A: 9, B: 11 };
const ACCIDENTALS: Record<string, number> = { '#': 1, b: -1, '': 0 };

function parsePitch(word: string): number {
  const match = /^([A-G])([#b]?)(\d)$/.exec(word);
  if (!match) throw new Error(`"${word}" is not a note`);
  return SEMITONES[match[1]] + ACCIDENTALS[match[2]] + 12 * (Number(match[3]) + 1);
}

export function parseNotes(text: string): { notes: Note[]; steps: number } {
  const words = text.match(/[^\s|]+/g) ?? [];
  const notes: Note[] = [];
  words.forEach((word, step) => {
    const last = notes.at(-1);
    if (word === '-' && last) last.steps++;
    else if (word !== '.') notes.push({ pitch: parsePitch(word), step, steps: 1 });
  });
  return { notes, steps: words.length };
}
