import type { JourneyLevel } from '../levels/level-text';
import { cellSigns, isSlot, SIGNS, sizeOf, type Drawing } from '../rules/drawing';
import type { Goal } from '../rules/goal';
import { readSign } from '../rules/mechanics';

/** At this size, tiles are 40 px or more on a phone of 360×640. */
const LARGEST = { width: 8, height: 10 };

function checkDrawing(drawing: Drawing, goal: Goal): void {
  if (drawing.length === 0) throw new Error('it has no drawing');
  const { width, height } = sizeOf(drawing);
  if (width > LARGEST.width || height > LARGEST.height)
    throw new Error(`it is ${width}×${height}, and ${LARGEST.width}×${LARGEST.height} is the most`);
  drawing.forEach((row, y) => {
    const unknown = row.find((sign) => isSlot(sign) && sign !== SIGNS.tile && !readSign(sign));
    if (unknown) throw new Error(`row ${y + 1} has the unknown sign "${unknown}"`);
    if (cellSigns(row).length !== width) throw new Error(`row ${y + 1} is not ${width} cells wide`);
    if (cellSigns(row.slice(0, -1)).length < row.length - 1)
      throw new Error(`row ${y + 1} has an arrow that is not at its end`);
  });

  const tiles = drawing.flatMap(cellSigns).filter(isSlot);
  const specials = [...new Set(tiles)].map(readSign);
  const has = (name: string): boolean => specials.some((special) => special?.name === name);
  if (tiles.length % 2 === 1) throw new Error(`its ${tiles.length} tiles cannot all be paired`);
  if (has('chick') !== (goal.kind === 'free')) throw new Error('chicks go with the goal "free"');
  if (has('key') !== has('lock')) throw new Error('keys go with locks');
  if (goal.kind === 'chain' && goal.length > tiles.length / 2)
    throw new Error(`it has too few pairs for a chain of ${goal.length}`);
}

/** Throws at a mistake in a level's drawing. The tests run it, so that no player's start has to. */
export function checkLevel({ id, drawing, goal }: JourneyLevel): void {
  try {
    checkDrawing(drawing, goal);
  } catch (cause) {
    throw new Error(`In "level: ${id}", ${cause instanceof Error && cause.message}.`, { cause });
  }
}
