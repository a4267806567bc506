import type { EngineClient } from '../bot/client';
import { positionOf } from '../engine/position';
import type { Score } from '../puzzles/standing';
import type { Colour, Point } from '../rules/board';
import { gameAfter, toMove, whyIllegal, type Game, type IllegalMove } from '../rules/game';
import { ideaOf, type Exercise, type Idea } from './exercise';

export type Judge = Pick<EngineClient, 'judgeAttack' | 'winningLine'>;

export type Phase =
  /** After a `note` the same move is asked for again. */
  | { is: 'turn'; note?: 'notThat' | 'engineLost' }
  | { is: 'waiting' }
  /** `from` is the index of the wrong move. */
  | { is: 'refuting' | 'wrong'; from: number }
  | { is: 'showing' | 'shown' | 'solved' };

export interface Listener {
  /** Told once, as soon as the score is settled. Later tries change nothing. */
  scored?(score: Score): void;
  /** Told whenever the idea of a move is shown. */
  hinted?(): void;
  ended?(how: 'solved' | 'wrong'): void;
  stone?(colour: Colour): void;
}

/** Long enough to see each stone land. */
export const STONE_MS = 450;

/** One exercise being played. On its solution it needs no engine; off it, the engine judges. */
export class Attempt {
  phase: Phase = $state.raw({ is: 'turn' });
  /** For this move: first the idea, and then the point too. */
  hint: { idea: Idea; point: Point; showsPoint: boolean } | null = $state.raw(null);
  score: Score | null = $state(null);
  game: Game;
  /** It halves the score. Set it where the idea was shown on an earlier visit. */
  sawIdea = false;

  #task = new AbortController();

  constructor(
    readonly exercise: Exercise,
    private readonly judge: Judge,
    private readonly listener: Listener = {},
    private readonly stoneMs = STONE_MS,
  ) {
    this.game = $state.raw(gameAfter(exercise, 0));
  }

  /** A point that is not legal is refused, and costs nothing. */
  async play(point: Point): Promise<IllegalMove | null> {
    if (this.phase.is !== 'turn') return null;
    const illegal = whyIllegal(this.game, point);
    if (illegal) return illegal;
    const { goal, moves, answers = moves } = this.exercise;
    if (goal === 'find' && !answers.includes(point)) {
      this.phase = { is: 'turn', note: 'notThat' };
      return null;
    }
    const from = this.game.moves.length;
    this.#add(point);
    if (goal === 'win' ? this.game.ending?.winner : answers.includes(point)) this.#solve();
    else await this.#run((signal) => this.#answer(from, signal));
    return null;
  }

  async askForHint(): Promise<void> {
    if (this.phase.is !== 'turn') return;
    if (this.hint) {
      this.hint = { ...this.hint, showsPoint: true };
      return this.#settle(0);
    }
    await this.#run(async (signal) => {
      const point =
        this.#bookMove() ?? (await this.judge.winningLine(positionOf(this.game), signal))?.[0];
      if (point === undefined) throw new Error('The win was not found again.');
      const idea = ideaOf(this.game, point, this.exercise.goal);
      // With no stones to ring, as on an empty board, only the point is left to show.
      this.hint = { idea, point, showsPoint: idea.stones.length === 0 };
      this.sawIdea = true;
      this.listener.hinted?.();
      this.phase = { is: 'turn' };
    });
  }

  async showSolution(): Promise<void> {
    this.#settle(0);
    this.#goBackTo(0);
    await this.#run(async (signal) => {
      this.phase = { is: 'showing' };
      await this.#playOut(this.exercise.moves, signal);
      this.phase = { is: 'shown' };
    });
  }

  /** Takes back a wrong move with its refutation, or else starts afresh. */
  retry(): void {
    this.#goBackTo('from' in this.phase ? this.phase.from : 0);
  }

  stop(): void {
    this.#task.abort();
  }

  async #answer(from: number, signal: AbortSignal): Promise<void> {
    const after = positionOf(this.game);
    const book = this.#bookMove();
    if (book !== undefined) return this.#reply(book, signal);
    if (this.exercise.refute) {
      const line = await this.exercise.refute(this.game.moves[from], signal);
      return line ? this.#refute(from, line, signal) : this.#solve();
    }
    if (this.exercise.goal === 'defend') {
      // It is known to lose, even if the engine fails to show how.
      this.#settle(0);
      const line = await this.judge.winningLine(after, signal).catch(() => null);
      signal.throwIfAborted();
      return this.#refute(from, line ?? [], signal);
    }
    const verdict = await this.judge.judgeAttack(after, signal);
    return verdict.wins
      ? this.#reply(verdict.reply, signal)
      : this.#refute(from, verdict.line, signal);
  }

  async #reply(point: Point, signal: AbortSignal): Promise<void> {
    await this.#playOut([point], signal);
    this.phase = { is: 'turn' };
  }

  async #refute(from: number, line: Point[], signal: AbortSignal): Promise<void> {
    this.#settle(0);
    this.phase = { is: 'refuting', from };
    await this.#playOut(line, signal);
    this.phase = { is: 'wrong', from };
    this.listener.ended?.('wrong');
  }

  /** If the engine fails, a move that waits for its answer is taken back. */
  async #run(task: (signal: AbortSignal) => Promise<void>): Promise<void> {
    const { signal } = (this.#task = new AbortController());
    this.phase = { is: 'waiting' };
    try {
      await task(signal);
    } catch {
      if (signal.aborted) return;
      this.#goBackTo(this.game.moves.length - (this.game.moves.length % 2));
      this.phase = { is: 'turn', note: 'engineLost' };
    }
  }

  async #playOut(line: Point[], signal: AbortSignal): Promise<void> {
    for (const point of line) {
      await new Promise((resolve) => setTimeout(resolve, this.stoneMs));
      signal.throwIfAborted();
      this.#add(point);
    }
  }

  /** The solution's next move, while the game has kept to it. */
  #bookMove(): Point | undefined {
    const [played, book] = [this.game.moves, this.exercise.moves];
    return played.every((move, index) => move === book[index]) ? book[played.length] : undefined;
  }

  #add(point: Point): void {
    this.listener.stone?.(toMove(this.game));
    this.game = gameAfter({ ...this.game, moves: [...this.game.moves, point] });
    this.hint = null;
  }

  #goBackTo(count: number): void {
    this.stop();
    this.game = gameAfter(this.game, count);
    this.hint = null;
    this.phase = { is: 'turn' };
  }

  #solve(): void {
    this.phase = { is: 'solved' };
    this.#settle(this.sawIdea ? 0.5 : 1);
    this.listener.ended?.('solved');
  }

  #settle(score: Score): void {
    if (this.score !== null) return;
    this.score = score;
    this.listener.scored?.(score);
  }
}
