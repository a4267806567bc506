import { PASS, type Move } from '../../rules/board';
import type { Fault, MoveReview, Outlook } from './advice';
import { attackOf } from './attack';
import { times, type Limits } from '../search/limits';
import { MAKES_FIVE } from '../shared/shapes';
import type { Engine } from '../engine';
import { cellOf, sideOf } from '../cells';
import { afterMove, type Position } from '../position';
import { expectedLine } from './line';
import { forLastMover, MAX_ESTIMATE, PROVEN, WIN, winChance } from '../shared/score';

/** A move that loses this much of the chance to win is a mistake. */
const MISTAKE = 0.2;
/** A player who is behind has less to lose, so this much counts too, if it is half of what was left. */
const MISTAKE_WHEN_BEHIND = 0.05;
/** When so many other moves have been refuted one by one, the position is taken as lost. */
const ALTERNATIVES = 6;

/** A move, as the outlook of the position before it. */
function through(move: Move, after: Outlook): Outlook {
  return { score: forLastMover(after.score), line: [move, ...after.line] };
}

function better(one: Outlook, other: Outlook): Outlook {
  return other.score > one.score ? other : one;
}

export function isMuchWorse(played: Outlook, other: Outlook): boolean {
  const left = winChance(played.score);
  const lost = winChance(other.score) - left;
  return lost >= MISTAKE || (lost >= MISTAKE_WHEN_BEHIND && lost >= left);
}

/** Judges moves. One costs `glance` as a rule, and up to twenty times that if it loses. */
export class Reviewer {
  constructor(
    private readonly engine: Engine,
    private readonly glance: Limits,
  ) {}

  /** `known` is what the rest of the game has shown of the position after the move. */
  review(position: Position, move: Move, known?: Outlook): MoveReview {
    const mover = position.toMove;
    if (this.makesFive(position, move)) {
      const before = { score: WIN - 1, line: [move] };
      return { mover, before, after: { score: -WIN, line: [] }, fault: null };
    }
    const next = afterMove(position, move);
    let after = known ?? this.outlook(next, 1) ?? { score: 0, line: [] };
    const other = this.bestOther(position, through(move, after));
    // The move may win too, only more slowly: look harder before calling the win missed.
    if (other && other.score >= PROVEN && Math.abs(after.score) < PROVEN) {
      after = this.outlook(next, 4) ?? after;
    }
    const played = through(move, after);
    return {
      mover,
      before: other ? better(played, other) : played,
      after,
      fault: other && this.faultOf(position, played, other),
    };
  }

  private makesFive(position: Position, move: Move): boolean {
    const { size, toMove } = position;
    return (
      move !== PASS &&
      this.engine.inspect(position).threat(cellOf(move, size), sideOf(toMove)) === MAKES_FIVE
    );
  }

  /** The best of the moves not played. One that would show the played move up must stand a test. */
  private bestOther(position: Position, played: Outlook): Outlook | null {
    const loses = played.score <= -MAX_ESTIMATE;
    const without = played.line.slice(0, 1);
    let best: Outlook | null = null;
    while (without.length <= ALTERNATIVES) {
      const found = this.outlook(position, 1, without);
      if (!found) return best;
      const isSettled = Math.abs(found.score) >= PROVEN || !(loses || isMuchWorse(played, found));
      if (isSettled) return better(found, best ?? found);
      const [move] = found.line;
      // Only the side to move has the threat solver's help, so the move is played and attacked.
      const reply = this.outlook(afterMove(position, move), 2);
      if (!reply) return found;
      const tested = through(move, reply);
      best = better(tested, best ?? tested);
      if (tested.score > -PROVEN) return best;
      without.push(move);
    }
    return best && { ...best, score: -MAX_ESTIMATE };
  }

  private faultOf(position: Position, played: Outlook, other: Outlook): Fault | null {
    const betterLine = other.line;
    // Of a win let go and a loss let in, the shorter is the one that the player could have seen.
    if (other.score >= PROVEN && other.score >= -played.score) {
      // A slower win is no fault, unless the move passed over a five.
      if (played.score >= PROVEN && other.score < WIN - 1) return null;
      return {
        kind: 'missed-win',
        betterLine,
        attack: attackOf(this.engine, position, betterLine),
      };
    }
    if (other.score <= -MAX_ESTIMATE) return null;
    if (played.score <= -PROVEN) {
      const [move, ...punishment] = played.line;
      const attack = attackOf(this.engine, afterMove(position, move), punishment);
      return { kind: 'losing-move', betterLine, attack };
    }
    if (played.score <= -MAX_ESTIMATE) return { kind: 'losing-move', betterLine, attack: null };
    return isMuchWorse(played, other) ? { kind: 'mistake', betterLine, attack: null } : null;
  }

  private outlook(position: Position, glances: number, without: Move[] = []): Outlook | null {
    const limits = { ...times(this.glance, glances), without, needsScore: true };
    const analysis = this.engine.analyse(position, limits);
    return (
      analysis && { score: analysis.score, line: expectedLine(this.engine, position, analysis) }
    );
  }
}
