import { catalogue } from '$lib/i18n/language.svelte';

export const words = catalogue(
  {
    pace: 'Pieces/s',
    counts: {
      pieces: 'Pieces',
      singles: 'Singles',
      doubles: 'Doubles',
      triples: 'Triples',
      quads: 'Quads',
      tSpins: 'T-spins',
      miniTSpins: 'Mini T-spins',
      perfectClears: 'Perfect clears',
      bestCombo: 'Best combo',
    },
  },
  {
    pace: '每秒块数',
    counts: {
      pieces: '块数',
      singles: '单消',
      doubles: '双消',
      triples: '三消',
      quads: '四消',
      tSpins: 'T 旋',
      miniTSpins: '迷你 T 旋',
      perfectClears: '全消',
      bestCombo: '最高连击',
    },
  },
);
