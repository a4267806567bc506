import { BACK, FORWARD } from '$lib/ui/icons';
import type { Control } from './controls';

export const ICONS: Record<Control, string> = {
  left: BACK,
  right: FORWARD,
  down: 'M5 9l7 7 7-7',
  drop: 'M12 3v12M6.5 10l5.5 5.5L17.5 10M5 20h14',
  turnRight: 'M19.5 4v5h-5M19 9a7.5 7.5 0 10.2 5',
  turnLeft: 'M4.5 4v5h5M5 9a7.5 7.5 0 11-.2 5',
  turnHalf: 'M5 19v-8a6 6 0 0112 0v8M13 15l4 4 4-4',
  hold: 'M7 4L3 8l4 4M3 8h14M17 12l4 4-4 4M21 16H7',
};

export const DRAG = 'M7 8l-4 4 4 4M17 8l4 4-4 4M3 12h18';
export const FLICK_UP = 'M12 20V5M6.5 10.5L12 5l5.5 5.5';
