import { t } from '$lib/i18n';
import type { Fault, MoveReview } from '../engine/coach/advice';
import { opposite, type Point } from '../rules/board';
import { toMove } from '../rules/game';
import { pointName } from '../rules/notation';
import { describePosition } from '../commentary';
import type { Study } from './study.svelte';

/** As in chess notes, so that colour is not the only sign. A cross would read as a forbidden point. */
export const FAULT_SIGNS: Record<Fault['kind'], string> = {
  'missed-win': '?!',
  'losing-move': '??',
  mistake: '?',
};

/** An advantage smaller than this is within the engine's doubt. */
const EVEN_WITHIN = 0.25;

function describeAdvantage({ forcedWin, advantage }: MoveReview): string {
  if (forcedWin)
    return t('gomoku.study.forcedWin', {
      colour: t(`gomoku.colours.${forcedWin.winner}`),
      moves: forcedWin.moves,
    });
  if (Math.abs(advantage) < EVEN_WITHIN) return t('gomoku.study.even');
  return t('gomoku.study.ahead', {
    colour: t(`gomoku.colours.${advantage > 0 ? 'black' : 'white'}`),
  });
}

function verdict({ game, variation, line, step, review, fault }: Study): string {
  const name = (point: Point): string => pointName(game.size, point);
  if (fault) return t(`gomoku.study.faults.${fault.kind}`, { better: name(fault.betterLine[0]) });
  const remark = describePosition(game);
  if (remark) return remark;
  if (!variation) return review ? describeAdvantage(review) : '';
  return step < line.length
    ? t('gomoku.study.thenPlay', {
        colour: t(`gomoku.colours.${toMove(game)}`),
        point: name(line[step]),
      })
    : t('gomoku.study.tryMoves');
}

/** The last move on the board, and what there is to say of it. */
export function remarkOn(study: Study): string {
  const { game, step, variation } = study;
  if (step === 0) return describePosition(game) || t('gomoku.study.start');
  const mover = t(`gomoku.colours.${opposite(toMove(game))}`);
  const move = t('gomoku.study.moveMade', {
    move: step,
    colour: mover,
    point: pointName(game.size, game.moves[step - 1]),
  });
  return `${variation ? t('gomoku.study.variation') : ''}${move}\n${verdict(study)}`;
}
