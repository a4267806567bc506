import { wrap, type Remote } from 'comlink';
import { canShareMemory } from '$lib/platform/isolation';
import type { Hint, Line, MoveReview, Outlook } from '../engine/coach/advice';
import type { Point, Position } from '../engine/position';
import type { Verdict } from '../puzzles/proof';
import type { Move } from '../rules/board';
import type { Level } from '../rules/options';
import type { Swap2Choice } from '../rules/swap2';
import type { EngineService } from './engine.worker';

/** Far longer than any search. */
export const SILENCE_LIMIT_MS = 10_000;
/** Enough for the engine to arrive over a very slow connection. */
const LOADING_LIMIT_MS = 60_000;
const ATTEMPTS = 3;
const LINES_SHOWN = 3;
/** For each line, round by round. The last ends the analysis, so that a board left open spares the battery. */
const ANALYSIS_MS = [50, 200, 600, 1500, 3500, 7000];

type Question<Answer> = (service: Remote<EngineService>) => Promise<Answer>;

interface Running {
  worker: Worker;
  service: Remote<EngineService>;
}

/** The worker crashed, failed to load the engine or stopped answering. */
export class WorkerLost extends Error {}

function startWorker(): Worker {
  return new Worker(new URL('./engine.worker.ts', import.meta.url), { type: 'module' });
}

/** A searching worker reads no messages, but it can read this, where the page is isolated. */
function createStopFlag(): Int32Array | null {
  return canShareMemory() ? new Int32Array(new SharedArrayBuffer(4)) : null;
}

/** A reactive proxy cannot be posted to a worker, and the caller may change its arrays meanwhile. */
function snapshot({ size, rule, black, white, toMove }: Position): Position {
  return { size, rule, black: [...black], white: [...white], toMove };
}

/**
 * The page's side of the engine. Questions are answered in turn. Once its signal is aborted, or the
 * client disposed of, a question rejects with an `AbortError` and its answer is never delivered.
 * An aborted search leaves the worker and its table in place, unless the page is not isolated: then
 * ending the worker is the only way to stop it. A lost worker is replaced and asked again; only the
 * third loss in a row rejects, as `WorkerLost`.
 */
export class EngineClient {
  private running: Running | null = null;
  private queue: Promise<unknown> = Promise.resolve();
  private readonly lifetime = new AbortController();
  private readonly stopFlag = createStopFlag();

  constructor(private readonly start: () => Worker = startWorker) {}

  /** The opponent's move, or null where none is legal. Another seed gives other play. */
  move(position: Position, level: Level, seed: number, signal: AbortSignal): Promise<Point | null> {
    const asked = snapshot(position);
    return this.ask((service) => service.move(asked, level, seed), signal, level);
  }

  openingStone(
    position: Position,
    level: Level,
    seed: number,
    signal: AbortSignal,
  ): Promise<Point> {
    const asked = snapshot(position);
    return this.ask((service) => service.openingStone(asked, level, seed), signal);
  }

  chooseSide(
    position: Position,
    level: Level,
    choices: readonly Swap2Choice[],
    signal: AbortSignal,
  ): Promise<Swap2Choice> {
    const asked = snapshot(position);
    return this.ask((service) => service.chooseSide(asked, level, choices), signal);
  }

  /** Whether the move that led to a position wins by force. */
  judgeAttack(after: Position, signal: AbortSignal): Promise<Verdict> {
    const asked = snapshot(after);
    return this.ask<Verdict>((service) => service.judgeAttack(asked), signal);
  }

  winningLine(position: Position, signal: AbortSignal): Promise<Point[] | null> {
    const asked = snapshot(position);
    return this.ask((service) => service.winningLine(asked), signal);
  }

  /** Yields the best lines, best first, and again each time that it has looked deeper. */
  async *analyse(position: Position, signal: AbortSignal): AsyncGenerator<Line[]> {
    const asked = snapshot(position);
    for (const milliseconds of ANALYSIS_MS) {
      const lines: Line[] = [];
      while (lines.length < LINES_SHOWN) {
        const without = lines.map(({ moves }) => moves[0]);
        const line = await this.ask(
          (service) => service.line(asked, without, milliseconds),
          signal,
        );
        if (!line) break;
        lines.push(line);
      }
      yield lines.sort((a, b) => b.score - a.score);
      if (lines.every(({ forcedWin }) => forcedWin)) return;
    }
  }

  hint(position: Position, signal: AbortSignal): Promise<Hint | null> {
    const asked = snapshot(position);
    return this.ask((service) => service.hint(asked), signal);
  }

  /** `known` is what later moves have shown of the position after this one. */
  reviewMove(
    position: Position,
    move: Move,
    known: Outlook | undefined,
    signal: AbortSignal,
  ): Promise<MoveReview> {
    const asked = snapshot(position);
    return this.ask((service) => service.reviewMove(asked, move, known), signal);
  }

  dispose(): void {
    this.lifetime.abort();
    this.stop();
  }

  /** `level` is the opponent who is asked to move; some need less loaded than any other question does. */
  private async ask<Answer>(
    question: Question<Answer>,
    signal: AbortSignal,
    level?: Level,
  ): Promise<Answer> {
    const turn = this.queue.then(() => this.askWithRetries(question, signal, level));
    this.queue = turn.catch(() => undefined);
    const answer = await turn;
    this.throwIfWithdrawn(signal);
    return answer;
  }

  private throwIfWithdrawn(signal: AbortSignal): void {
    signal.throwIfAborted();
    this.lifetime.signal.throwIfAborted();
  }

  private async askWithRetries<Answer>(
    question: Question<Answer>,
    signal: AbortSignal,
    level?: Level,
  ): Promise<Answer> {
    for (let attempt = 1; ; attempt++) {
      try {
        return await this.askOnce(question, signal, level);
      } catch (error) {
        if (!(error instanceof WorkerLost)) throw error;
        this.stop();
        if (attempt === ATTEMPTS) throw error;
      }
    }
  }

  private async askOnce<Answer>(
    question: Question<Answer>,
    signal: AbortSignal,
    level?: Level,
  ): Promise<Answer> {
    this.throwIfWithdrawn(signal);
    const { stopFlag } = this;
    const { worker, service } = (this.running ??= this.connect());
    // A download that is no longer waited for may as well finish.
    await this.supervise(worker, service.prepare(level), LOADING_LIMIT_MS, signal, (giveUp) =>
      giveUp(),
    );

    this.throwIfWithdrawn(signal);
    if (stopFlag) Atomics.store(stopFlag, 0, 0);
    return this.supervise(worker, question(service), SILENCE_LIMIT_MS, signal, (giveUp) => {
      if (stopFlag) Atomics.store(stopFlag, 0, 1);
      else {
        this.stop();
        giveUp();
      }
    });
  }

  private connect(): Running {
    const worker = this.start();
    const service = wrap<EngineService>(worker);
    if (this.stopFlag) void service.watch(this.stopFlag);
    return { worker, service };
  }

  /** Waits for a worker's answer, unless it fails or takes too long. `onAbort` may end the wait. */
  private supervise<Answer>(
    worker: Worker,
    answer: Promise<Answer>,
    limit: number,
    signal: AbortSignal,
    onAbort: (giveUp: () => void) => void,
  ): Promise<Answer> {
    const { signal: lifetime } = this.lifetime;
    const settled = new AbortController();
    const untilSettled = { signal: settled.signal };
    let watchdog: ReturnType<typeof setTimeout>;

    return new Promise<Answer>((resolve, reject) => {
      const giveUp = (): void => reject(signal.reason);
      const lose = (how: string, cause?: unknown): void =>
        reject(new WorkerLost(`The engine's worker ${how}.`, { cause }));
      watchdog = setTimeout(() => lose('stopped answering'), limit);
      worker.addEventListener('error', () => lose('failed'), untilSettled);
      lifetime.addEventListener('abort', () => reject(lifetime.reason), untilSettled);
      signal.addEventListener('abort', () => onAbort(giveUp), untilSettled);
      answer.then(resolve, (cause: unknown) => (signal.aborted ? giveUp() : lose('failed', cause)));
    }).finally(() => {
      clearTimeout(watchdog);
      settled.abort();
    });
  }

  private stop(): void {
    this.running?.worker.terminate();
    this.running = null;
  }
}
