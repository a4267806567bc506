import type { Tool } from './drawing';

export const TOOL_ICONS: Record<Tool, string> = {
  wall: 'M3 5h18v14H3zM3 12h18M9 5v7M15 12v7',
  floor: 'M9 20l-5.5-5.5 11-11L21 10 11 20zM8 10l6.5 6.5M9 20h11',
  start: 'M4 19h9a3.5 3.5 0 000-7h-3a3.5 3.5 0 010-7h5M17.5 2.5a2.5 2.5 0 10.01 0',
  exit: 'M6 21V4l13 5-13 5',
  portal: 'M12 3a9 9 0 10.01 0M12 8a4 4 0 10.01 0',
};
export const REDO = 'M16 5l4 4-4 4M20 9H10a5 5 0 000 10h4';
export const FOLDER = 'M3 7a2 2 0 012-2h4l2 3h8a2 2 0 012 2v7a2 2 0 01-2 2H5a2 2 0 01-2-2z';
export const BIN = 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13';
export const WARNING = 'M12 4L2.5 20h19zM12 10v4M12 17v.01';
export const TICK = 'M5 12.5l4.5 4.5L19 7';
