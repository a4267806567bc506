import { createInterface } from 'node:readline';
import { Engine } from '$lib/games/gomoku/engine/engine';
import { emptyPosition, MAX_SIZE, MIN_SIZE } from '$lib/games/gomoku/engine/position';
import type { Point, Position } from '$lib/games/gomoku/engine/position';
import { version } from '../../package.json';
import { DEFAULT_SETTINGS, isSetting, ruleOf, tableBits, thinkingTime } from './pbrain-settings';

const OWN = 1;
const OPPONENT = 2;
const WARM_UP_MS = 200;

/** A command that cannot be obeyed. It changes nothing, and is answered with ERROR. */
class BadCommand extends Error {}

/** One side of the Gomocup protocol: a line in, and at most one line out. */
export class Brain {
  ended = false;
  private readonly settings = { ...DEFAULT_SETTINGS };
  private size = 0;
  /** Whose stone is on each point, in the order that they came. */
  private stones = new Map<Point, number>();
  /** The lines since BOARD, until its DONE. */
  private listed: string[] | null = null;
  private thinker: { engine: Engine; bits: number } | null = null;

  constructor(private readonly now: () => number = () => performance.now()) {}

  /** Searches once off the clock, so that the first timed move runs compiled code. */
  warmUp(): void {
    const position = { ...emptyPosition(15, 'freestyle'), black: [112, 99], white: [97, 128] };
    this.engine().analyse(position, { milliseconds: WARM_UP_MS });
  }

  hear(line: string): string | null {
    const text = line.trim();
    if (text === '') return null;
    try {
      return this.obey(text);
    } catch (error) {
      if (error instanceof BadCommand) return `ERROR ${error.message}`;
      throw error;
    }
  }

  private obey(text: string): string | null {
    const [word] = text.split(/\s/, 1);
    const command = word.toUpperCase();
    const rest = text.slice(word.length).trim();
    if (command === 'END') {
      this.ended = true;
      return null;
    }
    if (this.listed) {
      if (command === 'DONE') return this.setBoard(this.listed);
      // One line more than the board has points is enough to refuse it.
      if (this.listed.length <= MAX_SIZE ** 2) this.listed.push(text);
      return null;
    }
    switch (command) {
      case 'START':
        return this.start(rest);
      case 'RESTART':
        this.requireGame();
        return this.start(String(this.size));
      case 'INFO':
        return this.inform(rest);
      case 'BEGIN':
        this.requireGame();
        if (this.stones.size > 0) throw new BadCommand('BEGIN needs an empty board');
        return this.play(this.stones);
      case 'TURN':
        return this.play(this.withStone(new Map(this.stones), rest, OPPONENT));
      case 'BOARD':
        this.listed = [];
        return null;
      case 'TAKEBACK':
        if (!this.stones.delete(this.parsePoint(rest))) throw new BadCommand(`${rest} is empty`);
        return 'OK';
      case 'ABOUT':
        return `name="Recess", version="${version}"`;
      default:
        return `UNKNOWN ${word} is not a command`;
    }
  }

  private start(text: string): string {
    const size = /^\d+$/.test(text) ? Number(text) : 0;
    if (size < MIN_SIZE || size > MAX_SIZE) {
      throw new BadCommand(`the size must be from ${MIN_SIZE} to ${MAX_SIZE}`);
    }
    this.engine().forget();
    this.size = size;
    this.stones = new Map();
    this.settings.time_left = this.settings.timeout_match || Infinity;
    return 'OK';
  }

  /** The protocol has keys that mean nothing to this engine, and says to ignore them. */
  private inform(text: string): null {
    const [name, value = ''] = text.split(/\s+/);
    const key = name.toLowerCase();
    if (!isSetting(key)) return null;
    // A manager's clock may have run out already.
    const pattern = key === 'time_left' ? /^-?\d+$/ : /^\d+$/;
    if (!pattern.test(value)) throw new BadCommand(`${key} takes a whole number`);
    this.settings[key] = Number(value);
    if (key === 'timeout_match') this.settings.time_left = Number(value) || Infinity;
    return null;
  }

  private setBoard(lines: string[]): string {
    this.listed = null;
    this.requireGame();
    const stones = new Map<Point, number>();
    for (const line of lines) {
      const match = /^(.*),\s*([12])$/.exec(line);
      if (!match) throw new BadCommand(`"${line}" is not a stone such as 7,7,1 or 7,7,2`);
      this.withStone(stones, match[1].trim(), Number(match[2]));
    }
    return this.play(stones);
  }

  private withStone(stones: Map<Point, number>, text: string, owner: number): Map<Point, number> {
    const point = this.parsePoint(text);
    if (stones.has(point)) throw new BadCommand(`${text} is taken`);
    return stones.set(point, owner);
  }

  private parsePoint(text: string): Point {
    this.requireGame();
    const match = /^(\d+)\s*,\s*(\d+)$/.exec(text);
    if (!match) throw new BadCommand(`"${text}" is not a point such as 7,7`);
    const [x, y] = [Number(match[1]), Number(match[2])];
    if (x >= this.size || y >= this.size) throw new BadCommand(`${text} is off the board`);
    return y * this.size + x;
  }

  private requireGame(): void {
    if (this.size === 0) throw new BadCommand('START must come first');
  }

  private play(stones: Map<Point, number>): string {
    const started = this.now();
    const engine = this.engine();
    const milliseconds = thinkingTime(this.settings) - (this.now() - started);
    const analysis = engine.analyse(this.positionOf(stones), { milliseconds });
    if (!analysis) throw new BadCommand('no move is legal');
    this.stones = stones.set(analysis.point, OWN);
    // Not every manager sends time_left before each move.
    this.settings.time_left -= this.now() - started;
    return `${analysis.point % this.size},${Math.floor(analysis.point / this.size)}`;
  }

  /** The protocol names no colours: the side to move is Black unless it has fewer stones. */
  private positionOf(stones: Map<Point, number>): Position {
    const [own, other] = [OWN, OPPONENT].map((owner) =>
      [...stones.keys()].filter((point) => stones.get(point) === owner),
    );
    const empty = emptyPosition(this.size, ruleOf(this.settings));
    return own.length >= other.length
      ? { ...empty, black: own, white: other, toMove: 'black' }
      : { ...empty, black: other, white: own, toMove: 'white' };
  }

  private engine(): Engine {
    const bits = tableBits(this.settings);
    if (this.thinker?.bits !== bits) {
      this.thinker = { engine: new Engine({ tableBits: bits, now: this.now }), bits };
    }
    return this.thinker.engine;
  }
}

/** Speaks the Gomocup protocol on standard input and output until END, or the end of the input. */
export async function runPbrain(): Promise<void> {
  const brain = new Brain();
  brain.warmUp();
  // A manager that has closed its end of the pipe wants no more answers.
  process.stdout.on('error', () => process.exit());
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    const answer = brain.hear(line);
    if (answer !== null) process.stdout.write(`${answer}\n`);
    if (brain.ended) break;
  }
  process.stdin.destroy();
}
