// The things that stand on a board, each drawn about the origin at the size of one cell.
import { isPortal, type Board } from '../rules/board';
import {
  centreOf,
  disc,
  spriteScale,
  fill,
  label,
  paintArt,
  ring,
  stroke,
  upright,
  type Brush,
} from './brush';
import { ARCH, DARK, GOLD, OPEN_EXIT_ART } from './art';
import { BLACK, mix, portalColour, WHITE } from './palette';

function paintExit(brush: Brush, open: boolean): void {
  if (open) return paintArt(brush, OPEN_EXIT_ART);
  fill(brush, ARCH, '#6b4a32');
  stroke(brush, ARCH, DARK, 0.16);
  stroke(brush, ARCH, '#d9a066', 0.08);
  stroke(brush, 'M-.12 .04V-.08A.12 .12 0 0 1 .12-.08V.04', GOLD, 0.07);
  fill(brush, 'M-.21 .02H.21V.33H-.21Z', GOLD);
  disc(brush, 0, 0.17, 0.055, DARK);
}

function paintPortal(brush: Brush, portal: string): void {
  disc(brush, 0, 0, 0.64, DARK);
  ring(brush, 0.5, portalColour(portal), 0.16);
  label(brush, portal, 0.7, WHITE);
}

export function paintBurrow(brush: Brush): void {
  const { wall, ground } = brush.palette;
  disc(brush, 0, 0, 0.56, wall.fill);
  disc(brush, 0, 0, 0.44, mix(ground, BLACK, 0.7));
}

export function paintBump(brush: Brush): void {
  const points = Array.from({ length: 16 }, (_, index) => {
    const [reach, angle] = [index % 2 ? 0.2 : 0.44, (index * Math.PI) / 8];
    return `${reach * Math.cos(angle)} ${reach * Math.sin(angle)}`;
  });
  const star = `M${points.join('L')}Z`;
  stroke(brush, star, DARK, 0.1);
  fill(brush, star, GOLD);
}

/** The exit and the portals, which go over the snake so that it disappears into them. */
export function paintGateways(brush: Brush, board: Board, open: boolean): void {
  for (const { 0: tile, index } of board.tiles.matchAll(/[E1-9]/g)) {
    upright(brush, centreOf(board, index), spriteScale(brush), () =>
      isPortal(tile) ? paintPortal(brush, tile) : paintExit(brush, open),
    );
  }
}
