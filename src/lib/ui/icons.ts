/** Stroked paths on a 24×24 grid, for `Icon`. A game keeps icons of its own in its own folder. */
export const BACK = 'M15 5l-7 7 7 7';
export const FORWARD = 'M9 5l7 7-7 7';
export const CLOSE = 'M6 6l12 12M18 6L6 18';
export const PAUSE = 'M8.5 5.5v13M15.5 5.5v13';
export const PLAY = 'M8 5.5v13L18.5 12z';
export const UNDO = 'M8 5L4 9l4 4M4 9h10a5 5 0 010 10h-4';
export const REDO = 'M16 5l4 4-4 4M20 9H10a5 5 0 000 10h4';
export const PENCIL = 'M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5';
export const ERASER = 'M9 20l-5.5-5.5 11-11L21 10 11 20zM8 10l6.5 6.5M9 20h11';
export const BIN = 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13';
export const MAP = 'M3.5 6.5L9 4.5l6 2 5.5-2v13l-5.5 2-6-2-5.5 2zM9 4.5v13M15 6.5v13';
export const HINT = 'M9.5 21h5M9 17.5h6c0-3 3-4 3-8.5A6 6 0 006 9c0 4.5 3 5.5 3 8.5z';
export const SHARE = 'M12 15V4M8 7.5l4-4 4 4M5 12v6a2 2 0 002 2h10a2 2 0 002-2v-6';
export const TROPHY =
  'M7 4h10v5A5 5 0 017 9zM7 6H4c0 3 1 4.5 3.5 5M17 6h3c0 3-1 4.5-3.5 5M12 14v6M8 20h8';
export const SETTINGS =
  'M4 7h8M18 7h2M4 17h2M12 17h8M15 4.5a2.5 2.5 0 10.01 0M9 14.5a2.5 2.5 0 10.01 0';
export const HELP = 'M12 3a9 9 0 10.01 0M9.5 9.5a2.5 2.5 0 114 2c-1 .7-1.5 1-1.5 2M12 16.8v.01';
export const MUSIC = 'M9 17V6l10-2v11M6.5 14.5a2.5 2.5 0 10.01 0M16.5 12.5a2.5 2.5 0 10.01 0';
export const SPEAKER = 'M4 9.5v5h3.5L12 19V5L7.5 9.5zM15.5 9a4 4 0 010 6M18.5 6.5a8 8 0 010 11';
export const STAR = 'M12 2.5l3 6.1 6.7 1-4.9 4.7 1.2 6.7-6-3.2-6 3.2 1.2-6.7-4.9-4.7 6.7-1z';
export const FLAME =
  'M12 2.5c1 4 7 6.5 7 12a7 7 0 01-14 0c0-2.5 1.2-4 2.5-5.5.3 1.5 1 2.3 2 2.5 0-3.5.5-6.5 2.5-9z';
export const TICK = 'M5 13l4 4L19 7';
export const HOME = 'M4 11l8-7 8 7M6.5 9.5V20h11V9.5M10.5 20v-5h3v5';
export const MORE = 'M5.5 11a1 1 0 10.01 0M12 11a1 1 0 10.01 0M18.5 11a1 1 0 10.01 0';
export const AGAIN = 'M19.5 12a7.5 7.5 0 11-2.7-5.8L19.5 8.5M19.5 4v4.5H15';
export const SWAP = 'M16 4l4 4-4 4M20 8H5M8 12l-4 4 4 4M4 16h15';
export const CALENDAR = 'M4.5 6h15v14h-15zM4.5 10.5h15M8.5 3.5V7M15.5 3.5V7';
export const FLAG = 'M6 21V4h12l-3 4.5 3 4.5H6';
export const OPEN = 'M3.5 6h6l2 2.5h9V19h-17z';
export const QR_CODE =
  'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2.5v2.5H20V20M14 20h2M20 13.5v.01';
export const STRUCK_OUT = 'M3 3l18 18';
