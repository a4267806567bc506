export interface Picture {
  /** Its key among the messages of `link.pictureNames`. */
  name: string;
  /** SVG markup for a square of 320 units. */
  art: string;
}

/**
 * Takes pictures from an art file, where their square is 128 units. The dark edge gives pale ones an
 * outline against the tile, in greyscale too.
 */
export function outlined(pictures: Picture[]): Picture[] {
  const edge = 'stroke="#46352b" stroke-width="5.2" stroke-linejoin="round"';
  return pictures.map(({ name, art }) => ({
    name,
    art: `<g transform="scale(2.5)"><g ${edge}>${art}</g>${art}</g>`,
  }));
}
