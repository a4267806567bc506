import type { Scale } from '$lib/core/stars';
import pars from './pars.json' with { type: 'json' };

/** A Marathon that falls short of its finish is judged by its score too. */
export const scale: Scale = { pars, endless: ['marathon150', 'marathon', 'classic'], freeAids: [] };
