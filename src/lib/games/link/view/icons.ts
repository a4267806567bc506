import type { Gravity } from '../rules/gravity';

export const SHUFFLE = 'M3 7h3c6 0 5 10 11 10h4M3 17h3c6 0 5-10 11-10h4M18 4l3 3-3 3M18 14l3 3-3 3';

export const GRAVITY_ICONS: Record<Gravity, string> = {
  none: '',
  down: 'M12 4v16M6 14l6 6 6-6',
  up: 'M12 20V4M6 10l6-6 6 6',
  left: 'M20 12H4M10 6l-6 6 6 6',
  right: 'M4 12h16M14 6l6 6-6 6',
  outward: 'M10 12H2l4-4-4 4 4 4M14 12h8l-4-4 4 4-4 4',
  inward: 'M1 12h9L6 8l4 4-4 4M23 12h-9l4-4-4 4 4 4',
};
