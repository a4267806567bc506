import { icons } from '@iconify-json/fluent-emoji-flat';
import { optimize } from 'svgo';

/**
 * A Fluent Emoji's shapes, in a box of 32 units. They are rounded to a tenth of a unit: on the
 * largest tile, a third of a pixel.
 */
export function emojiShapes(name: string): string {
  const markup = `<svg>${icons.icons[name].body}</svg>`;
  const { data } = optimize(markup, { multipass: true, floatPrecision: 1 });
  return data.slice('<svg>'.length, -'</svg>'.length);
}

/** An emoji's shapes as a file of their own. */
export function svgFile(shapes: string): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">${shapes}</svg>\n`;
}
