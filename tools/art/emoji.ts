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
