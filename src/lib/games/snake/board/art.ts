// Small drawings as plain data, one cell large and about the origin, for a canvas or an SVG.
import { mix, WHITE, type Colours } from './palette';

/** A path that is outlined first, and then filled. */
export interface Mark {
  d: string;
  fill?: string;
  stroke?: string;
  width?: number;
}

export type Art = Mark[];

export const GOLD = '#ffc93c';
export const DARK = '#1d1a24';
export const ALARM = '#ff3b30';
export const POISON = '#9b4dff';

export function circle(x: number, y: number, radius: number): string {
  const arc = `a${radius} ${radius} 0 1 0`;
  return `M${x - radius} ${y}${arc} ${2 * radius} 0${arc} ${-2 * radius} 0Z`;
}

/** With a dark outline, which shows on a pale ground as the fill does on a dark one. */
export function solid(d: string, fill: string): Mark {
  return { d, fill, stroke: mix(fill, '#000000', 0.68), width: 0.1 };
}

export function line(d: string, stroke: string, width = 0.07): Mark {
  return { d, stroke, width };
}

export function dots(points: [x: number, y: number][], colour: string, width: number): Mark {
  return line(points.map(([x, y]) => `M${x} ${y}h.001`).join(''), colour, width);
}

const KEY_SHAPE = `${circle(-0.18, -0.18, 0.18)}M-.04-.04L.34 .34M.16 .16l-.12 .12M.32 .32l-.11 .11`;
export const KEY_ART: Art = [line(KEY_SHAPE, DARK, 0.25), line(KEY_SHAPE, GOLD, 0.14)];

export const DOOR_ART: Art = [
  solid('M-.45-.45H.45V.45H-.45Z', '#b4713a'),
  line('M-.22-.42V.42M.22-.42V.42', '#7d4a22', 0.05),
  solid(circle(0, 0, 0.22), GOLD),
  dots([[0, -0.05]], DARK, 0.15),
  line('M0 0v.11', DARK, 0.08),
];

export const ARCH = 'M-.46 .5V-.06A.46 .46 0 0 1 .46-.06V.5Z';

export const OPEN_EXIT_ART: Art = [
  { d: ARCH, fill: GOLD },
  line(ARCH, DARK, 0.16),
  line(ARCH, WHITE, 0.08),
  line('M-.15 .36V-.24', DARK, 0.08),
  { d: 'M-.15-.28L.3-.08L-.15 .12Z', fill: DARK },
];

/** It faces right. */
export const BEETLE_ART: Art = [
  line('M-.26-.48L.16 .48M-.26 .48L.16-.48M-.05-.5V.5M.36-.06l.18-.16M.36 .06l.18 .16', DARK),
  { d: circle(0.27, 0, 0.19), fill: DARK, stroke: WHITE, width: 0.06 },
  solid(circle(-0.07, 0, 0.35), '#ff8a1e'),
  line('M-.4 0H.26', DARK, 0.05),
  dots(
    [
      [-0.22, -0.15],
      [-0.22, 0.15],
      [0.06, -0.18],
      [0.06, 0.18],
    ],
    DARK,
    0.13,
  ),
];

/** It points right. */
export function arrowArt(colour: string): Art {
  return [line('M-.28-.26L-.04 0L-.28 .26M.06-.26L.3 0L.06 .26', colour, 0.13)];
}

export const TOADSTOOL: Art = [
  solid('M-.13 0H.13L.18 .44H-.18Z', '#f4f1e8'),
  solid('M-.46 .1C-.46-.58 .46-.58 .46 .1Z', POISON),
  dots(
    [
      [-0.24, -0.07],
      [0.02, -0.24],
      [0.24, -0.05],
    ],
    '#e6ff7a',
    0.15,
  ),
];

/** A snake's face from the front, for lists of players. */
export function faceArt({ fill, edge }: Colours): Art {
  const eyes = (y: number): [number, number][] => [
    [-0.19, y],
    [0.19, y],
  ];
  return [
    { d: circle(0, 0.02, 0.43), fill, stroke: edge, width: 0.1 },
    dots(eyes(-0.12), WHITE, 0.32),
    dots(eyes(-0.1), DARK, 0.17),
    line('M-.16 .19Q0 .33 .16 .19', DARK, 0.06),
  ];
}
