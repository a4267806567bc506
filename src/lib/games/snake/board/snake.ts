import type { Point } from '../rules/board';
import { disc, fill, stroke, type Brush } from './brush';
import { DARK, POISON } from './art';
import { WHITE, type Coat } from './palette';
import { paintPattern } from './patterns';
import { pathOf, pointAt, type Spine } from './spine';

const GIRTH = 0.34;
const OUTLINE = 0.06;
const TAIL_LENGTH = 2.4;
const TAIL_TIP = 0.12;

export interface Face {
  /** Radians clockwise from the board's right. */
  angle: number;
  /** Where the eyes look, in radians from straight ahead. */
  gaze: number;
  mood: 'keen' | 'happy' | 'dazed' | 'dizzy';
  /** Each from 0 to 1. */
  mouth: number;
  tongue: number;
}

/** A swallowed apple, `behind` cells from the head. */
export interface Lump {
  behind: number;
  /** From 0 to 1. */
  size: number;
}

export function paintBody(brush: Brush, coat: Coat, spine: Spine, lumps: Lump[] = []): void {
  const taper = Math.min(TAIL_LENGTH, spine.head - spine.tail);
  const girthAt = (place: number): number => {
    const share = Math.min(1, (place - spine.tail) / TAIL_LENGTH);
    return TAIL_TIP + (GIRTH - TAIL_TIP) * Math.sin((share * Math.PI) / 2);
  };
  // A stroke has one width, so the tail and the lumps are strings of beads.
  const beads = [
    ...Array.from({ length: 40 }, (_, index) => [spine.tail + (taper * index) / 40, 0]),
    ...lumps.map(({ behind, size }) => [spine.head - behind, 0.13 * size]),
  ].filter(([place]) => place >= spine.tail);
  const trunk = pathOf(spine, spine.tail + taper, spine.head);
  for (const [colour, extra] of [
    [coat.edge, OUTLINE],
    [coat.fill, 0],
  ] as const) {
    stroke(brush, trunk, colour, 2 * (GIRTH + extra));
    for (const [place, swelling] of beads) {
      const { x, y } = pointAt(spine, place);
      disc(brush, x, y, girthAt(place) + swelling + extra, colour);
    }
  }

  paintPattern(brush, spine, coat, girthAt);
}

function paintEye(brush: Brush, coat: Coat, { mood, gaze }: Face, side: number): void {
  const [x, y] = [-0.02, 0.25 * side];
  if (mood === 'happy') {
    stroke(brush, `M${x + 0.08} ${y - 0.12}q-.26 .12 0 .24`, DARK, 0.08);
    return;
  }
  disc(brush, x, y, 0.235, coat.edge);
  disc(brush, x, y, 0.195, WHITE);
  if (mood === 'dazed') {
    stroke(brush, `M${x - 0.09} ${y - 0.09}l.18 .18m0-.18l-.18 .18`, DARK, 0.06);
    return;
  }
  if (mood === 'dizzy') {
    stroke(
      brush,
      `M${x} ${y}a.04 .04 0 0 1 .08 0a.09 .09 0 0 1-.18 0a.13 .13 0 0 1 .26 0`,
      POISON,
      0.06,
    );
    return;
  }
  const pupil = { x: x + 0.07 * Math.cos(gaze), y: y + 0.07 * Math.sin(gaze) };
  disc(brush, pupil.x, pupil.y, 0.115, DARK);
  disc(brush, pupil.x - 0.03, pupil.y - 0.04, 0.038, WHITE);
}

export function paintHead(brush: Brush, coat: Coat, at: Point, face: Face, scale = 1): void {
  const { context } = brush;
  context.save();
  context.translate(at.x, at.y);
  context.rotate(face.angle);
  context.scale(scale, scale);
  if (face.tongue > 0) {
    stroke(brush, `M.3 0H${0.4 + 0.32 * face.tongue}m.12-.09l-.12 .09l.12 .09`, '#ff5d7d', 0.07);
  }
  const skull = 'M-.4-.26C-.24-.56 .52-.52 .52 0S-.24 .56-.4 .26';
  stroke(brush, skull, coat.edge, 2 * OUTLINE);
  fill(brush, skull, coat.fill);
  disc(brush, -0.14, 0, GIRTH, coat.fill);
  if (face.mouth > 0) {
    context.beginPath();
    context.ellipse(0.36, 0, 0.15 * face.mouth, 0.1 + 0.13 * face.mouth, 0, 0, 2 * Math.PI);
    context.fillStyle = '#7a1f33';
    context.fill();
  } else {
    stroke(brush, 'M.31-.14Q.44 0 .31 .14', DARK, 0.05);
  }
  paintEye(brush, coat, face, -1);
  paintEye(brush, coat, face, 1);
  context.restore();
}
