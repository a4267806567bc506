import { randomInt } from 'node:crypto';
import { createInterface } from 'node:readline';
import { emptyPosition, MAX_SIZE, type Position } from '$lib/games/gomoku/engine/position';
import { createBoard } from '$lib/games/gomoku/rules/board';
import { forbiddenPoints } from '$lib/games/gomoku/rules/renju';
import { version } from '../../package.json';
import {
  addStone,
  BadCommand,
  OPPONENT,
  OWN,
  parsePoint,
  parseSize,
  parseStones,
  writeAnalysis,
  writeForbidden,
  writePoints,
  type Stones,
} from './pbrain-notation';
import {
  DEFAULT_SETTINGS,
  isSetting,
  MAX_THREADS,
  resourcesOf,
  ruleOf,
  thinkingTime,
  type Dialect,
} from './pbrain-settings';
import { answerSwap2, SWAP2_STONE_COUNTS } from './pbrain-swap2';
import { Thinker } from './pbrain-thinker';

const WARM_UP_MS = 200;
const GLANCE = { nodes: 128, needsScore: true };

/** One side of the Gomocup protocol: a line in, and the lines of its answer out. */
export class Brain {
  ended = false;
  private readonly settings = { ...DEFAULT_SETTINGS };
  private dialect: Dialect = 'gomocup';
  private size = 0;
  private stones: Stones = new Map();
  /** A command whose lines are still coming, until its DONE. */
  private listing: { lines: string[]; done: (lines: string[]) => string[] } | null = null;
  /** A manager reads no answer to INFO, so a fault in one waits for the next call to move. */
  private heldFault: string | null = null;
  private lastThinker: Thinker | null = null;

  /** The seed varies Swap2's openings. */
  constructor(
    private readonly now: () => number = () => performance.now(),
    private seed: number = randomInt(2 ** 30),
  ) {}

  /** Searches once off the clock, so that the first timed move runs compiled code. */
  warmUp(): void {
    const position = { ...emptyPosition(15, 'freestyle'), black: [112, 99], white: [97, 128] };
    this.thinker().analyse(position, WARM_UP_MS);
  }

  hear(line: string): string[] {
    const text = line.trim();
    if (text === '') return [];
    try {
      return this.obey(text);
    } catch (error) {
      if (error instanceof BadCommand) return [`ERROR ${error.message}`];
      throw error;
    }
  }

  private obey(text: string): string[] {
    const [word] = text.split(/\s/, 1);
    const command = word.toUpperCase();
    const rest = text.slice(word.length).trim();
    if (command === 'END') {
      this.ended = true;
      return [];
    }
    if (this.listing) {
      const { lines, done } = this.listing;
      if (command === 'DONE') {
        this.listing = null;
        return done(lines);
      }
      // One line more than the board has points is enough to refuse it.
      if (lines.length <= MAX_SIZE ** 2) lines.push(text);
      return [];
    }
    switch (command) {
      case 'START':
        return this.start(rest.split(/\s+/));
      case 'RESTART':
        return this.start([String(this.startedSize())]);
      case 'INFO':
        return this.inform(rest);
      case 'BEGIN':
        if (this.stones.size > 0) throw new BadCommand('BEGIN needs an empty board');
        return this.play(this.stones);
      case 'TURN':
        return this.play(addStone(new Map(this.stones), rest, this.startedSize(), OPPONENT));
      case 'BOARD':
        return this.list((lines) => this.play(parseStones(lines, this.startedSize())));
      case 'SWAP2BOARD':
        return this.list((lines) => this.swap2(lines));
      case 'TAKEBACK':
        if (this.stones.delete(parsePoint(rest, this.startedSize()))) return ['OK'];
        throw new BadCommand(`${rest} is empty`);
      case 'ABOUT':
        return [`name="Recess", version="${version}"`];
      default:
        return this.obeyYixin(command) ?? [`UNKNOWN ${word} is not a command`];
    }
  }

  private obeyYixin(command: string): string[] | null {
    switch (command) {
      case 'YXSHOWINFO':
        return [`MESSAGE INFO MAX_THREAD_NUM ${MAX_THREADS}`];
      case 'YXBOARD':
        return this.list((lines) => {
          this.stones = parseStones(lines, this.startedSize());
          return [];
        });
      case 'YXSHOWFORBID': {
        const { size, rule, black, white } = this.positionOf(this.stones);
        const points = rule === 'renju' ? forbiddenPoints(createBoard(size, black, white)) : [];
        return [writeForbidden(points, size)];
      }
      case 'YXHASHCLEAR':
        this.thinker().engine.forget();
        return [];
      // Commands are read between searches, so the move that it asks for has been given.
      case 'YXSTOP':
        return [];
      default:
        return null;
    }
  }

  private list(done: (lines: string[]) => string[]): string[] {
    this.listing = { lines: [], done };
    return [];
  }

  /** Yixin-Board gives two sides, and starts anew before each move, after it has set the clock. */
  private start(sides: string[]): string[] {
    this.size = parseSize(sides);
    this.stones = new Map();
    this.dialect = sides.length === 2 ? 'yixin' : 'gomocup';
    if (this.dialect === 'gomocup') {
      this.thinker().engine.forget();
      this.settings.time_left = this.settings.timeout_match || Infinity;
    }
    return ['OK'];
  }

  /** The protocol has keys that mean nothing to this engine, and says to ignore them. */
  private inform(text: string): string[] {
    const [name, value = ''] = text.split(/\s+/);
    const key = name.toLowerCase();
    if (!isSetting(key)) return [];
    // A manager's clock may have run out already.
    const pattern = key === 'time_left' ? /^-?\d+$/ : /^\d+$/;
    if (!pattern.test(value)) {
      this.heldFault = `INFO ${key} takes a whole number`;
      return [];
    }
    this.settings[key] = Number(value);
    if (key === 'timeout_match') this.settings.time_left = Number(value) || Infinity;
    return [];
  }

  private startedSize(): number {
    if (this.size === 0) throw new BadCommand('START must come first');
    return this.size;
  }

  /** Answers a call to move. `think` is told how many milliseconds it has left. */
  private onTheClock(think: (thinker: Thinker, timeLeft: () => number) => string[]): string[] {
    const fault = this.heldFault;
    this.heldFault = null;
    if (fault) throw new BadCommand(fault);
    const started = this.now();
    const allowed = thinkingTime(this.settings);
    const answer = think(this.thinker(), () => allowed - (this.now() - started));
    // Not every manager sends time_left before each move.
    this.settings.time_left -= this.now() - started;
    return answer;
  }

  private play(stones: Stones): string[] {
    return this.onTheClock((thinker, timeLeft) => this.move(thinker, stones, timeLeft()));
  }

  private move(thinker: Thinker, stones: Stones, milliseconds: number): string[] {
    const { engine } = thinker;
    const position = this.positionOf(stones);
    const analysis = thinker.analyse(position, milliseconds);
    if (!analysis) throw new BadCommand('no move is legal');
    const { point } = analysis;
    this.stones = stones.set(point, OWN);
    // An only move is made without a search, so its score takes a glance.
    const scored = analysis.nodes > 0 ? analysis : (engine.analyse(position, GLANCE) ?? analysis);
    const line = engine.rememberedLine(position, point);
    return [writeAnalysis(scored, line, this.size), writePoints([point], this.size)];
  }

  /** The lines are an opening's points in the order of play, from Black's first. */
  private swap2(lines: string[]): string[] {
    const size = this.startedSize();
    if (!SWAP2_STONE_COUNTS.includes(lines.length)) {
      throw new BadCommand('SWAP2BOARD takes no stones, three or five');
    }
    const opening = (texts: string[], owners: number[]): Stones =>
      texts.reduce<Stones>(
        (stones, text, index) => addStone(stones, text, size, owners[index % 2]),
        new Map(),
      );
    const asWhite = opening(lines, [OPPONENT, OWN]);
    return this.onTheClock((thinker, timeLeft) => {
      const answer = answerSwap2(
        thinker.engine,
        this.positionOf(asWhite),
        timeLeft(),
        (this.seed += 3),
      );
      if (answer === 'white') return this.move(thinker, asWhite, timeLeft());
      const added = answer === 'black' ? [] : answer.map((point) => writePoints([point], size));
      // If a TURN follows, the opponent has taken White.
      this.stones = opening([...lines, ...added], [OWN, OPPONENT]);
      return [added.join(' ') || 'SWAP'];
    });
  }

  /** The protocol names no colours: the side to move is Black unless it has fewer stones. */
  private positionOf(stones: Stones): Position {
    const rule = ruleOf(this.settings, this.dialect);
    if (typeof rule !== 'string') throw new BadCommand(`Recess does not play ${rule.unplayed}`);
    const [own, other] = [OWN, OPPONENT].map((owner) =>
      [...stones.keys()].filter((point) => stones.get(point) === owner),
    );
    const empty = emptyPosition(this.startedSize(), rule);
    return own.length >= other.length
      ? { ...empty, black: own, white: other, toMove: 'black' }
      : { ...empty, black: other, white: own, toMove: 'white' };
  }

  private thinker(): Thinker {
    const resources = resourcesOf(this.settings);
    if (!this.lastThinker?.has(resources)) {
      this.lastThinker?.dispose();
      this.lastThinker = new Thinker(resources, this.now);
    }
    return this.lastThinker;
  }
}

/** Speaks the Gomocup protocol on standard input and output until END, or the end of the input. */
export async function runPbrain(): Promise<void> {
  const brain = new Brain();
  brain.warmUp();
  // A manager that has closed its end of the pipe wants no more answers.
  process.stdout.on('error', () => process.exit());
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    for (const answer of brain.hear(line)) process.stdout.write(`${answer}\n`);
    if (brain.ended) break;
  }
  process.stdin.destroy();
}
