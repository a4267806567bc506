import { TICKS_PER_SECOND } from '$lib/core/rules';
import { t } from '$lib/i18n';
import { formatTicks } from '$lib/i18n/format';
import type { Summary } from '$lib/shell/contract/game';
import type { Play } from '$lib/shell/contract/play';
import { matchHeadline } from '$lib/shell/match/headline';
import { playerNames } from './match/names';
import { isMatch, type BlocksTypes } from './rules';
import type { Match, Totals } from './rules/match';
import { goalOf, isRace, isTraining } from './rules/modes';
import { CLEAR_KINDS } from './rules/scoring';
import { piecesPerSecond, type State } from './rules/state';
import { keysPerPiece } from './rules/technique';
import { linesDone } from './rules/variants';

type Figure = Summary['figures'][number];

const COUNTS = [...CLEAR_KINDS, 'perfectClears', 'bestCombo'] as const;

export function headline({ state, run, outcome }: Play<BlocksTypes>): string {
  if (isMatch(state)) return outcome ? matchHeadline(outcome, playerNames(run)) : '';
  const { lines = 0 } = goalOf(state.options);
  return t(`blocks.endings.${state.ending ?? 'gaveUp'}`, { lines });
}

/** Each figure is the first player's and then the second's. A bot's way with the keys is left out. */
function matchFigures({ totals, ticks, options }: Match): Figure[] {
  const seconds = Math.max(1, ticks / TICKS_PER_SECOND);
  const pair = (
    label: string,
    digits: number,
    of: (own: Totals) => number,
    sides = totals,
  ): Figure => ({
    label,
    value: totals[0].pieces + totals[1].pieces,
    text: sides.map((own) => of(own).toFixed(digits)).join('–'),
  });
  const people = options.mode === 'versus' ? totals.slice(0, 1) : totals;
  return [
    pair(t('blocks.summary.attack'), 0, ({ attack }) => attack),
    pair(t('blocks.summary.attackRate'), 0, ({ attack }) => (60 * attack) / seconds),
    pair(t('blocks.summary.pace'), 1, ({ pieces }) => pieces / seconds),
    pair(t('blocks.summary.keys'), 1, ({ keys, pieces }) => keys / Math.max(1, pieces), people),
    pair(t('blocks.faults'), 0, ({ faults }) => faults, people),
  ];
}

function fieldFigures(state: State): Figure[] {
  const { counts, level, ticks, ending, options, technique } = state;
  const [pace, keys] = [piecesPerSecond(state), keysPerPiece(state)];
  // The result leads with the time of a finished race, and with the score of anything else.
  const finished = isRace(options) && ending === 'lines';
  return [
    { label: t('blocks.time'), value: finished ? 0 : ticks, text: formatTicks(ticks) },
    { label: t('blocks.lines'), value: finished ? 0 : linesDone(state) },
    { label: t('blocks.level'), value: isTraining(options) ? 0 : level },
    { label: t('blocks.summary.counts.pieces'), value: counts.pieces },
    { label: t('blocks.summary.pace'), value: pace, text: pace.toFixed(2) },
    { label: t('blocks.summary.keys'), value: counts.pieces && keys, text: keys.toFixed(2) },
    // No faults at all is worth showing.
    { label: t('blocks.faults'), value: counts.pieces, text: String(technique.faults) },
    ...COUNTS.map((kind) => ({ label: t(`blocks.summary.counts.${kind}`), value: counts[kind] })),
  ];
}

export function summary({ state }: Play<BlocksTypes>): Summary {
  return { figures: isMatch(state) ? matchFigures(state) : fieldFigures(state) };
}
