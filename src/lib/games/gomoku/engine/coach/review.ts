import { opposite, PASS, type Move } from '../../rules/board';
import type { Fault, MoveReview } from './advice';
import { times, type Limits } from '../search/budget';
import { MAKES_FIVE } from '../board/crossings';
import type { Analysis, Engine } from '../engine';
import { cellOf, sideOf } from '../board/grid';
import { afterMove, type Point, type Position } from '../position';
import { expectedLine } from './line';
import { movesToEnd, PROVEN, WIN, winChance } from '../eval/score';

/** A move that loses this much of the chance to win is a mistake. */
const MISTAKE = 0.25;
/** Neighbouring moves share a position, whichever way the game is read. */
const REMEMBERED = 4;
const ALTERNATIVES = 2;

/** A score for the side to move, as a score for the side that has just moved. */
function forLastMover(reply: Analysis | null): number {
  const score = reply?.score ?? 0;
  return Math.abs(score) < PROVEN ? 0 - score : Math.sign(score) - score;
}

/** Judges moves. One costs `glance` as a rule, and up to six times that if it looks faulty. */
export class Reviewer {
  private readonly analyses = new Map<string, Analysis | null>();

  constructor(
    private readonly engine: Engine,
    private readonly glance: Limits,
  ) {}

  review(position: Position, played: Move): MoveReview {
    const mover = position.toMove;
    const board = this.engine.inspect(position);
    if (
      played !== PASS &&
      board.threat(cellOf(played, position.size), sideOf(mover)) === MAKES_FIVE
    ) {
      return {
        advantage: mover === 'black' ? 1 : -1,
        forcedWin: { winner: mover, moves: 0 },
        fault: null,
      };
    }
    const after = afterMove(position, played);
    let reply = this.recall(after);
    const best = this.recall(position);
    // Another road may win too, only more slowly: look harder before calling the win missed.
    if (best && best.score >= PROVEN && Math.abs(forLastMover(reply)) < PROVEN) {
      reply = this.analyse(after, times(this.glance, 4));
    }
    const score = forLastMover(reply);
    if (best && played !== PASS && score >= PROVEN && best.score < PROVEN) {
      this.remember(position, { ...best, point: played, score });
    }
    const winner = score > 0 ? mover : opposite(mover);
    return {
      advantage: (2 * winChance(score) - 1) * (mover === 'black' ? 1 : -1),
      forcedWin:
        reply && Math.abs(score) >= PROVEN ? { winner, moves: movesToEnd(reply.score) } : null,
      fault: best && this.faultOf(position, played, score, best),
    };
  }

  private faultOf(position: Position, played: Point, score: number, best: Analysis): Fault | null {
    const fault = (kind: Fault['kind'], better: Analysis): Fault => ({
      kind,
      betterLine: expectedLine(this.engine, position, better),
    });
    if (best.score >= PROVEN) {
      // A slower win is no fault, unless the move passed over a five.
      const missed = score < PROVEN || movesToEnd(best.score) === 1;
      return missed && best.point !== played ? fault('missed-win', best) : null;
    }
    const loses = score <= -PROVEN;
    if (best.score <= -PROVEN) return null;
    if (!loses && (best.point === played || winChance(best.score) - winChance(score) < MISTAKE))
      return null;

    // The better move must stand the same test as the played one did.
    for (let attempt = 0; attempt < ALTERNATIVES; attempt++) {
      const better = this.analyse(position, this.glance);
      if (!better || better.point === played || better.score <= -PROVEN) return null;
      if (better.score >= PROVEN) return fault('missed-win', better);
      const tested = forLastMover(this.analyse(afterMove(position, better.point), this.glance));
      if (tested <= -PROVEN) continue;
      if (loses) return fault('losing-move', better);
      return winChance(tested) - winChance(score) < MISTAKE ? null : fault('mistake', better);
    }
    return null;
  }

  private recall(position: Position): Analysis | null {
    const known = this.analyses.get(JSON.stringify(position));
    return known === undefined ? this.analyse(position, this.glance) : known;
  }

  private analyse(position: Position, limits: Limits): Analysis | null {
    const analysis = this.engine.analyse(position, { ...limits, needsScore: true });
    this.remember(position, analysis);
    return analysis;
  }

  private remember(position: Position, analysis: Analysis | null): void {
    const key = JSON.stringify(position);
    this.analyses.delete(key);
    this.analyses.set(key, analysis);
    for (const old of [...this.analyses.keys()].slice(0, -REMEMBERED)) this.analyses.delete(old);
  }
}
