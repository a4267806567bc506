import { t } from '$lib/i18n';
import { describeMove, describeOpening, describePosition } from '../commentary';
import type { Fault, ForcedWin, MoveReview } from '../engine/coach/advice';
import { opposite } from '../rules/board';
import { toMove } from '../rules/game';
import type { GameResult } from '../tree/result';
import type { Coach } from './coach.svelte';
import type { Study } from './study.svelte';

/** As in chess notes, so that colour is not the only sign. A cross would read as a forbidden point. */
export const FAULT_SIGNS: Record<Fault['kind'], string> = {
  'missed-win': '?!',
  'losing-move': '??',
  mistake: '?',
};

/** An advantage smaller than this is within the engine's doubt. */
const EVEN_WITHIN = 0.25;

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

function describeAdvantage({ forcedWin, advantage }: MoveReview): string {
  if (forcedWin) return describeForcedWin(forcedWin);
  if (Math.abs(advantage) < EVEN_WITHIN) return t('gomoku.study.even');
  return t('gomoku.study.ahead', {
    colour: t(`gomoku.colours.${advantage > 0 ? 'black' : 'white'}`),
  });
}

const OPENING_MOVES = 3;

function verdict(
  { game, step, tree, inVariation, mainLine }: Study,
  { fault, review, lines }: Coach,
): string {
  if (fault)
    return t(`gomoku.study.faults.${fault.kind}`, {
      better: describeMove(game.size, fault.betterLine[0]),
    });
  if (tree.result && !inVariation && step === mainLine.moves.length)
    return describeResult(tree.result);
  const forcedWin = lines.at(0)?.forcedWin;
  return (
    describePosition(game) ||
    (step === OPENING_MOVES && describeOpening(game)) ||
    (forcedWin && describeForcedWin(forcedWin)) ||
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
