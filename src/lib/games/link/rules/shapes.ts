import type { Board } from './board';
import { boardFrom, SIGNS, type Drawing } from './drawing';
import { findLanes, type Gravity } from './gravity';

/**
 * A cell's distances from the nearest edges and from the middle. Shapes see nothing else, so they
 * fit every size, are symmetric, and on a board of even width hold an even number of tiles.
 */
interface Place {
  edgeX: number;
  edgeY: number;
  middleX: number;
  middleY: number;
}

type Area = (place: Place) => boolean;

const centre: Area = ({ edgeX, middleY }) => edgeX >= 3 && middleY === 0;

const AREAS = {
  full: {},
  diamond: { holes: ({ edgeX, middleY }) => edgeX < middleY },
  ring: { holes: centre },
  butterfly: { holes: ({ middleX, middleY }) => middleX < middleY },
  cross: { holes: ({ edgeX, edgeY }) => edgeX < 2 && edgeY < 2 },
  pillars: { stones: ({ edgeX, middleY }) => edgeX === 2 && middleY === 1 },
  gates: { stones: (at) => at.edgeY + at.middleX === 0 || at.edgeX + at.middleY === 0 },
  wall: { stones: centre },
  fort: {
    holes: ({ edgeX, edgeY }) => edgeX + edgeY === 0,
    stones: (at) => (at.edgeX === 1 && at.edgeY === 1) || at.middleX + at.middleY === 0,
  },
} satisfies Record<string, { holes?: Area; stones?: Area }>;

export type Shape = keyof typeof AREAS;

export interface Layout {
  width: number;
  height: number;
  shape: Shape | Drawing;
  gravity: Gravity;
}

export function drawShape(shape: Shape, width: number, height: number): Drawing {
  const { holes, stones }: { holes?: Area; stones?: Area } = AREAS[shape];
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => {
      const edgeX = Math.min(x, width - 1 - x);
      const edgeY = Math.min(y, height - 1 - y);
      const middleX = ((width - 1) >> 1) - edgeX;
      const middleY = ((height - 1) >> 1) - edgeY;
      const place = { edgeX, edgeY, middleX, middleY };
      if (stones?.(place)) return SIGNS.stone;
      return holes?.(place) ? SIGNS.hole : SIGNS.tile;
    }),
  );
}

/** A board with its stones and specials in place and no tiles yet. */
export function layOut({ width, height, shape, gravity }: Layout): Board {
  const board = boardFrom(typeof shape === 'string' ? drawShape(shape, width, height) : shape);
  board.lanes = findLanes(board, gravity);
  return board;
}
