import { addCircle, fill, stroke, type Brush } from './brush';
import type { Coat } from './palette';
import { pathOf, pointAt, type Spine } from './spine';

const RAINBOW = ['#ff5a5a', '#ffa53c', '#ffe14d', '#58d068', '#4aa8ff', '#b06cf0'];
/** How far behind the head a pattern begins, and how far apart its marks are, in cells. */
const NECK = 0.9;
const SPACING = 0.6;

/** The marks along a snake's back. `girthAt` gives half its width at a place. */
export function paintPattern(
  brush: Brush,
  spine: Spine,
  { pattern, marking }: Coat,
  girthAt: (place: number) => number,
): void {
  const [first, last] = [spine.head - NECK, spine.tail + 0.3];
  if (first <= last) return;
  if (pattern === 'stripe') return stroke(brush, pathOf(spine, last, first), marking, 0.14);

  const colours = pattern === 'rainbow' ? RAINBOW : [marking];
  const paths = colours.map(() => new Path2D());
  for (let index = 0, place = first; place > last; index++, place -= SPACING) {
    const path = paths[index % paths.length];
    const { x, y } = pointAt(spine, place);
    const girth = girthAt(place);
    if (pattern === 'spots') addCircle(path, x, y, girth * (index % 2 ? 0.24 : 0.44));
    else if (pattern === 'rainbow') addCircle(path, x, y, girth * 0.95);
    else {
      // Towards the middle of the cell, so that both points lie on one side of a portal.
      const near = pointAt(spine, place + (Math.round(place) > place ? 0.01 : -0.01));
      const angle = Math.atan2(near.y - y, near.x - x);
      const mark = pattern === 'bands' ? 'M-.36-1h.72v2h-.72Z' : 'M-.8 0L0-.62L.8 0L0 .62Z';
      const [cos, sin] = [girth * Math.cos(angle), girth * Math.sin(angle)];
      path.addPath(new Path2D(mark), { a: cos, b: sin, c: -sin, d: cos, e: x, f: y });
    }
  }
  paths.forEach((path, at) => fill(brush, path, colours[at]));
}
