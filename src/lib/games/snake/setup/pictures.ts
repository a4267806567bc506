// What the set-up page's pictures share.
import { line, solid, type Art } from '../board/art';
import type { Colours } from '../board/palette';

export const GREEN: Colours = { fill: '#6fd06b', edge: '#40793e' };
export const BLUE: Colours = { fill: '#4f8df7', edge: '#2e528f' };
export const ORANGE: Colours = { fill: '#ff8a3d', edge: '#945023' };

export const HEART: Art = [
  solid('M0 .42C-.8-.1-.3-.7 0-.22C.3-.7 .8-.1 0 .42Z', '#ff6b9a'),
  line('M-.28-.1Q-.28-.22-.19-.24', '#ffd6e4'),
];
