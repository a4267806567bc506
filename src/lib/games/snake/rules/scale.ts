import type { Scale } from '$lib/core/stars';
import pars from './pars.json' with { type: 'json' };

export const scale: Scale = { pars, endless: ['classic', 'wrap', 'daily', 'twists'], freeAids: [] };
