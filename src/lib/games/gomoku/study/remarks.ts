import { t } from '$lib/i18n';
import { describeMove, describeOpening, describePosition } from '../commentary';
import type { Fault, ForcedWin, MoveReview } from '../engine/coach/advice';
import { advantageOf, forcedWinOf, type Downfall } from '../engine/coach/game-review';
import { forLastMover, PROVEN } from '../engine/shared/score';
import { opposite } from '../rules/board';
import { toMove } from '../rules/game';
import { resultOf, type GameResult } from '../tree/result';
import type { Coach } from './coach.svelte';
import { describeFault } from './fault-words';
import type { Study } from './study.svelte';

/** As in chess notes, so that colour is not the only sign. A cross would read as a forbidden point. */
export const FAULT_SIGNS: Record<Fault['kind'], string> = {
  'missed-win': '?!',
  'losing-move': '??',
  mistake: '?',
};

/** An advantage smaller than this is within the engine's doubt. */
const EVEN_WITHIN = 0.25;
/** From this advantage on, the other side has under one chance in twenty. */
const WINNING_FROM = 0.9;

export function describeForcedWin({ winner, moves }: ForcedWin): string {
  return t('gomoku.study.forcedWin', { colour: t(`gomoku.colours.${winner}`), moves });
}

export function describeResult({ winner, by }: GameResult): string {
  if (!winner) return t('gomoku.study.drawn');
  return by
    ? t(`gomoku.losses.${by}`, { colour: t(`gomoku.colours.${opposite(winner)}`) })
    : t('gomoku.study.won', { colour: t(`gomoku.colours.${winner}`) });
}

/** As in a table of results, with Black's points first. */
export function scoreOf({ winner }: GameResult): string {
  return winner ? { black: '1–0', white: '0–1' }[winner] : '½–½';
}

function describeDownfall(downfall: Downfall | null, { winner }: GameResult): string {
  if (!downfall || !winner) return '';
  const colour = t(`gomoku.colours.${opposite(winner)}`);
  return t(`gomoku.study.downfalls.${downfall.kind}`, { move: 0, ...downfall, colour });
}

function describeAdvantage(review: MoveReview): string {
  const advantage = advantageOf(review);
  if (Math.abs(advantage) < EVEN_WITHIN) return t('gomoku.study.even');
  return t(`gomoku.study.${Math.abs(advantage) < WINNING_FROM ? 'ahead' : 'winning'}`, {
    colour: t(`gomoku.colours.${advantage > 0 ? 'black' : 'white'}`),
  });
}

const OPENING_MOVES = 3;

/** The review's count comes first: it agrees with those of the moves before and after. */
function describeWinInSight({ review, lines }: Coach): string {
  const forcedWin = (review && forcedWinOf(review)) ?? lines.at(0)?.forcedWin;
  if (!forcedWin) return '';
  const isDetour =
    review &&
    review.before.score > forLastMover(review.after.score) &&
    review.after.score <= -PROVEN;
  return `${isDetour ? t('gomoku.study.longerWay') : ''}${describeForcedWin(forcedWin)}`;
}

function verdict(study: Study, coach: Coach): string {
  const { game, step, tree, inVariation, mainLine } = study;
  const { review, downfall, turningPoint } = coach;
  if (review?.fault) {
    const turns = step === turningPoint ? t('gomoku.study.turnsHere') : '';
    return `${turns}${describeFault(game, review, review.fault)}`;
  }
  const result = !inVariation && step === mainLine.moves.length && resultOf(tree);
  if (result) {
    const ending = tree.result ? describeResult(tree.result) : describePosition(game);
    return `${ending} ${describeDownfall(downfall, result)}`.trim();
  }
  return (
    describePosition(game) ||
    (step === OPENING_MOVES && describeOpening(game)) ||
    describeWinInSight(coach) ||
    (review
      ? describeAdvantage(review)
      : t('gomoku.study.toMove', { colour: t(`gomoku.colours.${toMove(game)}`) }))
  );
}

/** The last move on the board, and what there is to say of it. */
export function remarkOn(study: Study, coach: Coach): string {
  const { game, step, inVariation } = study;
  if (step === 0) return verdict(study, coach);
  const move = t('gomoku.study.moveMade', {
    move: step,
    colour: t(`gomoku.colours.${opposite(toMove(game))}`),
    point: describeMove(game.size, game.moves[step - 1]),
  });
  return `${inVariation ? t('gomoku.study.variation') : ''}${move} ${verdict(study, coach)}`;
}
