import { readSign } from '../rules/mechanics';
import type { SpecialName } from '../rules/mechanics/mechanic';
import castle from './castle';
import festival from './festival';
import forest from './forest';
import jungle from './jungle';
import orchard from './orchard';
import reef from './reef';
import river from './river';
import snow from './snow';
import space from './space';
import volcano from './volcano';
import { parseLevels, type JourneyLevel } from './level-text';

const TEXTS = { orchard, snow, festival, castle, river, forest, volcano, reef, jungle, space };

export type Chapter = keyof typeof TEXTS;
export const CHAPTERS = Object.keys(TEXTS) as Chapter[];

/** A level in its place on the map. */
export interface Stop extends JourneyLevel {
  chapter: Chapter;
  /** From 1, through all chapters. */
  number: number;
}

export const JOURNEY: Stop[] = CHAPTERS.flatMap((chapter) =>
  parseLevels(TEXTS[chapter]).map((level) => ({ ...level, chapter })),
).map((level, index) => ({ ...level, number: index + 1 }));

export function findStop(id: string): Stop | undefined {
  return JOURNEY.find((stop) => stop.id === id);
}

/** For an id that the options' schema has accepted. */
export function stopOf(id: string): Stop {
  const stop = findStop(id);
  if (!stop) throw new Error(`The journey has no level "${id}".`);
  return stop;
}

function specialsOf({ drawing }: Stop): SpecialName[] {
  return drawing.flat().flatMap((sign) => readSign(sign)?.name ?? []);
}

/** The special that this level is the first to have, and so teaches. */
export function taughtBy(stop: Stop): SpecialName | undefined {
  const known = new Set(JOURNEY.slice(0, stop.number - 1).flatMap(specialsOf));
  return specialsOf(stop).find((name) => !known.has(name));
}
