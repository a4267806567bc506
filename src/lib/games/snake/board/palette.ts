import { SKINS, type Skin } from './skins';

/** A colour as in #1a2b3c. */
export type Hex = string;

/** A thing's colour, and its outline. One of the two always stands out from the ground. */
export interface Colours {
  fill: Hex;
  edge: Hex;
}

/** What one snake wears. */
export type Coat = Colours & Required<Pick<Skin, 'pattern' | 'marking'>>;

export interface Palette {
  ground: Hex;
  /** The ground's other squares. */
  chequer: Hex;
  /** Black or white, whichever reads better on the ground. */
  ink: Hex;
  wall: Colours;
  snake: Coat;
  /** For a second player or the rivals. Each has a pattern of its own, as well as a colour. */
  others: Coat[];
  food: Colours;
}

export const BLACK = '#000000';
export const WHITE = '#ffffff';
/** What WCAG asks of graphics. */
const LEAST_CONTRAST = 3;
/** How far apart, in red, green and blue, two colours must be to pass for different ones. */
const LEAST_DISTANCE = 90;

// In order of preference: the first that is far enough from the colours already in use is taken.
const SNAKES = ['#6fd06b', '#4f8df7', '#ffd84d', '#b06cf0', '#f4f1e8', '#23303f'];
const OTHERS = ['#ff8a3d', '#b06cf0', '#f4f1e8', '#ff7ab8', '#23303f', '#22d3ee', ...SNAKES];
const PATTERNS = ['bands', 'diamonds', 'stripe', 'spots'] as const;
const FOODS = ['#f2504b', '#ffb62e', '#c93fd6', '#fff2d6', '#5a1030', '#22d3ee'];

function channels(colour: Hex): number[] {
  return [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
}

function toHex(values: number[]): Hex {
  return `#${values.map((value) => Math.round(value).toString(16).padStart(2, '0')).join('')}`;
}

export function mix(from: Hex, to: Hex, share: number): Hex {
  const target = channels(to);
  return toHex(channels(from).map((value, at) => value + (target[at] - value) * share));
}

/** The same hue at a middling lightness, and strong enough not to turn grey when ink is mixed in. */
function deepened(colour: Hex): Hex {
  const values = channels(colour);
  const least = Math.min(...values);
  const spread = Math.max(16, Math.max(...values) - least);
  return toHex(values.map((value) => 60 + (110 * (value - least)) / spread));
}

function luminance(colour: Hex): number {
  const [red, green, blue] = channels(colour)
    .map((value) => value / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

export function contrast(a: Hex, b: Hex): number {
  const ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

export function distance(a: Hex, b: Hex): number {
  const other = channels(b);
  return Math.hypot(...channels(a).map((value, at) => value - other[at]));
}

export function paletteFor(ground: Hex, skin: Skin = SKINS.spotty): Palette {
  const ink = contrast(ground, BLACK) > contrast(ground, WHITE) ? BLACK : WHITE;
  const chequer = mix(ground, ink, 0.035);

  /** Mixes in just enough ink for the colour to stand out from the ground's squares. */
  const inked = (colour: Hex, least: number): Hex => {
    let share = 0;
    const shade = (): Hex => mix(colour, ink, share);
    const stands = (): boolean => [ground, chequer].every((on) => contrast(shade(), on) >= least);
    while (share < 0.99 && !stands()) share += 0.02;
    return shade();
  };
  const colours = (choices: Hex[], taken: Hex[]): Colours => {
    const apart = (choice: Hex): boolean =>
      taken.every((other) => distance(choice, other) >= LEAST_DISTANCE);
    const fill = choices.find(apart) ?? ink;
    const fillStands = inked(fill, LEAST_CONTRAST) === fill;
    const shadow = mix(fill, BLACK, 0.42);
    return {
      fill,
      edge: fillStands ? shadow : inked(ink === BLACK ? shadow : fill, LEAST_CONTRAST),
    };
  };

  const stone = mix(ground, deepened(ground), 0.35);
  const wall = { fill: inked(stone, 1.9), edge: inked(stone, LEAST_CONTRAST) };
  const coat = (colours: Colours, { pattern, marking }: Omit<Skin, 'stars'>): Coat => {
    const isPale = contrast(colours.fill, WHITE) < 1.3;
    return {
      ...colours,
      pattern,
      marking: marking ?? mix(colours.fill, isPale ? BLACK : WHITE, 0.5),
    };
  };
  const snake = coat(
    skin.colour ? colours([skin.colour], []) : colours(SNAKES, [ground, wall.fill]),
    skin,
  );
  const food = colours(FOODS, [ground, wall.fill, ...(skin.colour ? [] : [snake.fill])]);
  const others: Coat[] = [];
  for (const pattern of PATTERNS.filter((pattern) => pattern !== skin.pattern)) {
    const taken = [ground, snake.fill, ...others.map(({ fill }) => fill)];
    others.push(coat(colours(OTHERS, taken), { pattern }));
  }
  return { ground, chequer, ink, wall, snake, others, food };
}

export function coatOf({ snake, others }: Palette, id: number): Coat {
  return id === 0 ? snake : others[id - 1];
}

const PORTAL_HUES = [275, 195, 25, 325, 225, 55, 165, 0, 95];

/** Each pair also shows its number, so the colour is never the only sign of what leads where. */
export function portalColour(portal: string): string {
  return `hsl(${PORTAL_HUES[Number(portal) - 1]} 90% 68%)`;
}
