// How each special is drawn over its tile. Each has an outline of its own, so none relies on colour.
import { SHUT } from '../rules/mechanics/clam';
import type { SpecialName } from '../rules/mechanics/mechanic';

/** A path in a square of 32 units. */
export type Stroke = [d: string, fill: string, stroke?: string, width?: number];

export interface Look {
  /** The tile's own colour under it. Never gold, which means that a tile is picked. */
  face?: string;
  /** Stretched over the whole tile. */
  cover?(count: number): Stroke[];
  /** A small emblem on the tile's corner. */
  badge?: Stroke[];
  /** Whether the badge carries the count. */
  counted?: boolean;
  /** The colour of what flies off when it acts, if anything does. */
  shards?: string;
}

const INK = '#33261c';
const TILE = 'M5 0h22q5 0 5 5v22q0 5-5 5H5q-5 0-5-5V5q0-5 5-5z';
const FRAME = 'M5.5 1.2h21q4.3 0 4.3 4.3v21q0 4.3-4.3 4.3h-21q-4.3 0-4.3-4.3v-21q0-4.3 4.3-4.3z';

const disc = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;
const leaf = (x: number, y: number, side: number): string =>
  `M${x} ${y}q${side} -7 ${8 * side} -6q0 7 ${-8 * side} 6z`;

const ICICLES =
  'M0 5q0-5 5-5h22q5 0 5 5l-2.5 6-2.5-6-3 3.5L21 4l-3.5 6L14 4l-3 3.5L8 4l-3.5 8L2 6z';
const DRIFT = 'M0 27q0 5 5 5h22q5 0 5-5l-3-7-3 7-4-4-3 5-4-6-3 6-4-4-2 3-3-7z';
const UPPER_SHELL = 'M0 5q0-5 5-5h22q5 0 5 5';
const LOWER_SHELL = 'M0 27q0 5 5 5h22q5 0 5-5';
const SCALLOPS = (bulge: number): string => `q-4 ${bulge}-8 0`.repeat(4);

export const LOOKS: Record<SpecialName, Look> = {
  chick: {
    cover: () => [
      [FRAME, 'none', '#9a5f16', 1.8],
      ['M0 21q16 11 32 0v6q0 5-5 5H5q-5 0-5-5z', '#b0702a', '#7a4a12', 0.8],
      ['M2 28l6 1M10 30l6-1M18 30l6-1M25 29l5-2', 'none', '#ffe3a3', 0.9],
    ],
    badge: [
      ['M16 7q-3-5 0-6M17 7q1-4 4-4', 'none', INK, 1.8],
      [disc(16, 18, 12), '#ffd83a', INK, 1.8],
      [disc(11, 16, 1.9) + disc(21, 16, 1.9), INK],
      ['M12.5 19.5h7L16 25z', '#f2701d', INK, 1],
    ],
    shards: '#ffd83a',
  },
  ice: {
    face: '#d5efff',
    cover: (layers) => [
      [TILE, layers > 1 ? '#7cc4f0a0' : '#9bd8ff66'],
      [ICICLES + (layers > 1 ? DRIFT : ''), '#fff', '#3d8fc9', 0.7],
      ['M21 25l6-7M25 25l2-2.5M5 19l3-3.5', 'none', '#fff', 1.4],
      [FRAME, 'none', '#2f7fbd', layers > 1 ? 2.4 : 1.2],
    ],
    shards: '#bfe8ff',
  },
  rocket: {
    face: '#ffd9cf',
    cover: () => [
      [FRAME, 'none', '#e22d24', 2.4],
      [[5.5, 12.5, 19.5, 26.5].map((x) => disc(x, 29.6, 2)).join(''), '#ffc532', '#a31710', 0.8],
    ],
    badge: [
      ['M11 21l-9 9', 'none', INK, 2.4],
      ['M7 17l10-10 8 8-10 10z', '#ef3f36', INK, 1.8],
      ['M11 13l8 8', 'none', '#fff', 2.6],
      ['M14.5 4.5L30 2l-2.5 15.5z', '#ffc532', INK, 1.8],
    ],
    shards: '#ff5a4d',
  },
  key: {
    face: '#fff',
    cover: () => [[FRAME, 'none', '#464c58', 2.6]],
    badge: [
      ['M17 15L4 28M7 25l4 4M11.5 20.5l3 3', 'none', INK, 7],
      [disc(21.5, 10.5, 8.5), '#ffc532', INK, 1.8],
      ['M17 15L4 28M7 25l4 4M11.5 20.5l3 3', 'none', '#ffc532', 3.6],
      [disc(23, 9, 2.6), INK],
    ],
    shards: '#ffc532',
  },
  lock: {
    face: '#dcdde2',
    cover: () => [
      ['M8 1v30M16 1v30M24 1v30', 'none', '#464c58', 1.4],
      [FRAME, 'none', '#464c58', 2.2],
    ],
    badge: [
      ['M10 15v-5a6 6 0 0112 0v5', 'none', INK, 4],
      ['M7 14h18q2 0 2 2v12q0 2-2 2H7q-2 0-2-2V16q0-2 2-2z', '#ffc532', INK, 1.8],
      [`${disc(16, 20, 2.6)}M15 21h2v6h-2z`, INK],
    ],
    shards: '#8d939b',
  },
  current: {
    face: '#d3f3f4',
    cover: (way) => [
      ['M0 26h32v1q0 5-5 5H5q-5 0-5-5z', '#157f9c'],
      [
        [7, 16, 25].map((x) => `M${x - way} 27.2l${2 * way} 1.8l${-2 * way} 1.8`).join(''),
        'none',
        '#fff',
        1.4,
      ],
    ],
  },
  faceDown: {
    face: '#e9defa',
    cover: () => [[FRAME, 'none', '#6546a8', 2]],
    shards: '#a98be8',
  },
  bomb: {
    face: '#ffd9c2',
    cover: () => [[FRAME, 'none', '#c62d1c', 2]],
    badge: [
      ['M22 8q2-5 6-4', 'none', '#7a4a12', 2.6],
      ['M28 0l1.2 2.8L32 4l-2.8 1.2L28 8l-1.2-2.8L24 4l2.8-1.2z', '#ff8a1d'],
      [disc(15, 18, 13), '#23232b', '#fff', 1.4],
    ],
    counted: true,
    shards: '#6b6f7a',
  },
  clam: {
    face: '#ffeef3',
    cover: (state) =>
      state === SHUT
        ? [
            [TILE, '#f48fb199', '#a8325f', 1.4],
            [
              'M16 1L5 15M16 1v14M16 1l11 14M16 31L5 17M16 31V17M16 31l11-14',
              'none',
              '#a8325f88',
              0.8,
            ],
            [`M0 17.5${'l4-3 4 3'.repeat(4)}`, 'none', '#8a1f49', 2.2],
          ]
        : [
            [`${UPPER_SHELL}v-2${SCALLOPS(5)}z`, '#f48fb1', '#a8325f', 0.9],
            [`${LOWER_SHELL}v2${SCALLOPS(-5)}z`, '#f48fb1', '#a8325f', 0.9],
          ],
  },
  ivy: {
    face: '#b5dc96',
    cover: () => [
      [FRAME, 'none', '#1c4d18', 2.6],
      ['M1 30Q9 22 4 14T10 2M31 3q-9 7-3 15t-6 13M2 24q14-1 28-13', 'none', '#24621f', 1.8],
      [
        [leaf(2, 9, 1), leaf(3, 30, 1), leaf(31, 8, -1), leaf(31, 25, -1), leaf(14, 31, 1)].join(
          '',
        ),
        '#52b83f',
        '#1c4d18',
        0.8,
      ],
    ],
    shards: '#52b83f',
  },
  portal: {
    face: '#e3e0ff',
    cover: () => [[TILE + disc(16, 16, 14.4), '#4326c4']],
    badge: [
      [disc(16, 16, 14), '#4326c4', '#fff', 1.4],
      ['M16 16q3-1 3 2t-5 3-4-7 9-5 6 9', 'none', '#fff', 2.4],
    ],
  },
};

/** The back of a face-down tile. */
export const BACK: Stroke[] = [
  [TILE, '#6546a8'],
  [FRAME, 'none', '#a98be8', 1],
  ['M11 12.5a5 5 0 117.5 4.3Q16 18 16 20.5M16 25.5v.1', 'none', '#fff', 3],
];
