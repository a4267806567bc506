import { t } from '$lib/i18n';
import { formatPercent } from '$lib/i18n/format';
import { describeMove } from '../commentary';
import type { Fault, MoveReview } from '../engine/coach/advice';
import { chancesOf, forcedWinOf } from '../engine/coach/game-review';
import { PROVEN } from '../engine/shared/score';
import { opposite } from '../rules/board';
import type { Game } from '../rules/game';
import { ideaOf } from '../training/exercise';

/** Below this chance to win, a better move cannot be said to hold the game. */
const HOPELESS = 0.1;

/** Why a game's last move was bad, and what was better. */
export function describeFault(game: Game, review: MoveReview, fault: Fault): string {
  const { size } = game;
  const { kind, attack, betterLine } = fault;
  const { best, played } = chancesOf(review);
  const better = describeMove(size, betterLine[0]);
  if (kind === 'missed-win' && attack) return t(`gomoku.study.missed.${attack.kind}`, { better });

  const other = t(`gomoku.colours.${opposite(review.mover)}`);
  const reply = describeMove(size, review.after.line[0]);
  if (kind === 'mistake') {
    const chances = { from: formatPercent(best), to: formatPercent(played) };
    const wasFour = ideaOf(game, review.after.line[0], 'win').kind === 'block';
    const how = wasFour ? 'wastedFour' : reply === better ? 'leavesPoint' : 'mistake';
    return t(`gomoku.study.${how}`, { other, reply, better, ...chances });
  }
  const moves = forcedWinOf(review)?.moves ?? 0;
  const why = t(`gomoku.study.allows.${attack?.kind ?? 'noDefence'}`, { other, reply, moves });
  if (review.before.score >= PROVEN) return t('gomoku.study.wouldWin', { why, better });
  return t(`gomoku.study.${best < HOPELESS ? 'lastsLonger' : 'wouldHold'}`, { why, better });
}
