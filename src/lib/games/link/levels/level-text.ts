// The text in which the journey's levels are written. docs/link-journey.md describes it.
import type { Drawing } from '../rules/drawing';
import { CLEAR, type Goal } from '../rules/goal';
import { GRAVITIES, type Gravity } from '../rules/gravity';

export interface JourneyLevel {
  /** What runs, records and progress call it. */
  id: string;
  goal: Goal;
  /** 0 stands for no limit. */
  seconds: number;
  gravity: Gravity;
  kinds: number;
  /** Which of the drawing's deals everyone gets. */
  deal: number;
  drawing: Drawing;
}

/** The pictures of a chapter. */
export const CHAPTER_KINDS = 16;

const FIELDS = ['level', 'goal', 'gravity', 'kinds', 'deal'];

function parseGoal(text: string): Pick<JourneyLevel, 'goal' | 'seconds'> {
  const [, kind, amount] = /^(time|chain) ([1-9]\d*)$/.exec(text) ?? [];
  if (kind === 'time') return { goal: CLEAR, seconds: Number(amount) };
  if (kind === 'chain') return { goal: { kind, length: Number(amount) }, seconds: 0 };
  if (text === 'clear' || text === 'free') return { goal: { kind: text }, seconds: 0 };
  throw new Error(`the goal is "${text}", and must be clear, free, time N or chain N`);
}

function parseNumber(field: string, text: string, most: number): number {
  if (/^[1-9]\d*$/.test(text) && Number(text) <= most) return Number(text);
  throw new Error(`${field} is "${text}", and must be a whole number from 1 to ${most}`);
}

function parseGravity(text: string): Gravity {
  const gravity = GRAVITIES.find((name) => name === text);
  if (gravity) return gravity;
  throw new Error(`gravity is "${text}", and must be one of ${GRAVITIES.join(', ')}`);
}

function parseLevel(lines: string[]): JourneyLevel {
  const fields: Record<string, string> = { goal: 'clear', gravity: 'none', kinds: '', deal: '1' };
  const drawing: Drawing = [];
  try {
    for (const line of lines) {
      const [field, value] = line.toLowerCase().split(/ ?: ?/);
      if (value === undefined) drawing.push(line.split(' '));
      else if (FIELDS.includes(field)) fields[field] = value;
      else throw new Error(`"${field}" is none of ${FIELDS.join(', ')}`);
    }
    if (!/^[a-z-]+$/.test(fields.level ?? '')) throw new Error('it needs a name of letters a to z');
    const { goal, seconds } = parseGoal(fields.goal);
    return {
      id: fields.level,
      goal,
      seconds,
      gravity: parseGravity(fields.gravity),
      kinds: parseNumber('kinds', fields.kinds, CHAPTER_KINDS),
      deal: parseNumber('deal', fields.deal, 9999),
      drawing,
    };
  } catch (cause) {
    throw new Error(`In "${lines[0]}", ${cause instanceof Error && cause.message}.`, { cause });
  }
}

/** A mistake is a contributor's, never a player's, so it throws, naming the level and the cause. */
export function parseLevels(text: string): JourneyLevel[] {
  return text
    .split(/^(?=[ \t]*level\s*:)/im)
    .map((block) => block.split('\n').map((line) => line.trim().replace(/\s+/g, ' ')))
    .map((lines) => lines.filter(Boolean))
    .filter((lines) => lines.length > 0)
    .map(parseLevel);
}
