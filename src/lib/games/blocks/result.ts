import { t } from '$lib/i18n';
import { formatTicks } from '$lib/i18n/format';
import type { Summary } from '$lib/shell/contract/game';
import type { Play } from '$lib/shell/contract/play';
import { CLEAR_KINDS } from './rules/scoring';
import { piecesPerSecond, type BlocksTypes } from './rules/state';

const COUNTS = [...CLEAR_KINDS, 'perfectClears', 'bestCombo'] as const;

export function summary({ state }: Play<BlocksTypes>): Summary {
  const { counts, lines, level, score, ticks, ending } = state;
  const pace = piecesPerSecond(state);
  return {
    figures: [
      // The result leads with the time of a finished Sprint, and with the score of anything else.
      ending === 'lines'
        ? { label: t('blocks.score'), value: score }
        : { label: t('blocks.time'), value: ticks, text: formatTicks(ticks) },
      { label: t('blocks.lines'), value: lines },
      { label: t('blocks.level'), value: level },
      { label: t('blocks.summary.counts.pieces'), value: counts.pieces },
      { label: t('blocks.summary.pace'), value: pace, text: pace.toFixed(2) },
      ...COUNTS.map((kind) => ({ label: t(`blocks.summary.counts.${kind}`), value: counts[kind] })),
    ],
  };
}
