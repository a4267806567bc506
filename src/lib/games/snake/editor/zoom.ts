import type { Camera } from '../board/camera';
import type { Point } from '../rules/board';

const CLOSEST_CELL = 48;

/** A magnification of the whole sheet, and where its top left corner has gone, in sheets. */
export interface Zoom extends Point {
  scale: number;
}

export const WHOLE: Zoom = { scale: 1, x: 0, y: 0 };

/** Magnifies by `factor`, carrying what was at `from` to `to`. Points are shares of the sheet. */
export function zoomed(zoom: Zoom, fitted: Camera, factor: number, from: Point, to: Point): Zoom {
  const scale = Math.max(1, Math.min(CLOSEST_CELL / fitted.cell, zoom.scale * factor));
  const shift = (axis: keyof Point): number => {
    const wanted = to[axis] - ((from[axis] - zoom[axis]) * scale) / zoom.scale;
    return Math.max(1 - scale, Math.min(0, wanted));
  };
  return { scale, x: shift('x'), y: shift('y') };
}

export function zoomCamera(zoom: Zoom, fitted: Camera, width: number, height: number): Camera {
  return {
    sideways: false,
    cell: fitted.cell * zoom.scale,
    left: fitted.left * zoom.scale + zoom.x * width,
    top: fitted.top * zoom.scale + zoom.y * height,
  };
}
