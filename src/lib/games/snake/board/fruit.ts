import { circle, DARK, dots, line, solid, type Art } from './art';
import { mix, WHITE, type Colours } from './palette';

/** The stars that unlock each. */
export const FRUIT = {
  apple: 0,
  cherries: 5,
  orange: 14,
  strawberry: 28,
  banana: 45,
  grapes: 70,
  melon: 95,
} as const;
export type Fruit = keyof typeof FRUIT;

const APPLE =
  'M0-.24C.2-.42 .44-.26 .42 .04C.4 .3 .2 .48 0 .39C-.2 .48-.4 .3-.42 .04C-.44-.26-.2-.42 0-.24Z';
const LEAF = { d: 'M.02-.34C.06-.54 .22-.58 .34-.54C.3-.38 .16-.31 .02-.34Z', fill: '#3c9e3a' };
const STALK = line('M0-.22Q0-.38-.07-.47', '#6b4a32', 0.08);

export const RED: Colours = { fill: '#f2504b', edge: '#8c2e2c' };

export function apple({ fill, edge } = RED): Art {
  return [
    STALK,
    { d: APPLE, fill, stroke: edge, width: 0.1 },
    LEAF,
    line('M-.27 .02Q-.27-.12-.17-.16', mix(fill, WHITE, 0.65), 0.08),
  ];
}

const OTHERS: Record<Exclude<Fruit, 'apple'>, Art> = {
  cherries: [
    line('M-.22 .1Q-.16-.24 .04-.38Q.12-.14 .24 .1', '#2f7d2e'),
    LEAF,
    solid(circle(-0.23, 0.18, 0.23), '#f0304f'),
    solid(circle(0.24, 0.23, 0.23), '#f0304f'),
    dots(
      [
        [-0.3, 0.1],
        [0.17, 0.15],
      ],
      '#ffc9d2',
      0.1,
    ),
  ],
  orange: [
    solid(circle(0, 0.05, 0.41), '#ff9f1c'),
    LEAF,
    line('M-.27 .02Q-.25-.14-.13-.2', '#ffe0b0', 0.08),
    dots(
      [
        [0.2, 0.14],
        [0.09, 0.27],
        [0.24, 0.26],
      ],
      '#c96f00',
      0.05,
    ),
  ],
  strawberry: [
    solid('M0 .48C-.3 .36-.48 0-.38-.2Q0-.44 .38-.2C.48 0 .3 .36 0 .48Z', '#ff4565'),
    solid('M-.28-.34L-.08-.36L0-.52L.08-.36L.28-.34L.12-.2L0-.24L-.12-.2Z', '#4fb848'),
    dots(
      [
        [-0.22, -0.04],
        [0, -0.02],
        [0.22, -0.04],
        [-0.11, 0.16],
        [0.11, 0.16],
        [0, 0.32],
      ],
      '#ffeaa0',
      0.07,
    ),
  ],
  banana: [
    solid('M.24-.46L.36-.42C.62 .14 .1 .6-.46 .32L-.46 .2C0 .2 .26 0 .24-.46Z', '#ffdd3c'),
    line('M.32-.2Q.26 .3-.26 .3', '#d9a800', 0.04),
  ],
  grapes: [
    STALK,
    LEAF,
    ...[
      [0, 0.33],
      [-0.14, 0.1],
      [0.14, 0.1],
      [-0.28, -0.15],
      [0.28, -0.15],
      [0, -0.15],
    ].map(([x, y]) => solid(circle(x, y, 0.15), '#c8ee55')),
  ],
  melon: [
    solid('M-.5-.18H.5A.5 .56 0 0 1-.5-.18Z', '#43b649'),
    { d: 'M-.38-.18H.38A.38 .43 0 0 1-.38-.18Z', fill: '#ff5468' },
    dots(
      [
        [-0.19, -0.04],
        [0, 0.08],
        [0.19, -0.04],
      ],
      DARK,
      0.08,
    ),
  ],
};

/** An apple takes the colours that stand out on its board. */
export function fruitArt(fruit: Fruit, colours = RED): Art {
  return fruit === 'apple' ? apple(colours) : OTHERS[fruit];
}
