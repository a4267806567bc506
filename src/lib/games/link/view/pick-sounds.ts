import { arpeggio, type Effect } from '$lib/platform/sound/effects';

export const pluck = { timbre: 'pluck', seconds: 0.09, volume: 0.45 } as const;

export const SELECT: Effect = [{ ...pluck, pitch: 67 }];
export const DESELECT: Effect = [{ ...pluck, pitch: 62, volume: 0.3 }];
export const BLOCKED: Effect = arpeggio([48, 45], 0.08, { ...pluck, seconds: 0.12, volume: 0.7 });
