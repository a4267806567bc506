export const FIRST = 'M18 5l-7 7 7 7M6 5v14';
export const LAST = 'M6 5l7 7-7 7M18 5v14';
export const ENGINE = 'M7 7h10v10H7zM10 3v4M14 3v4M10 17v4M14 17v4M3 10h4M3 14h4M17 10h4M17 14h4';
export const TREE =
  'M6 4.5a2.5 2.5 0 10.01 0M18 4.5a2.5 2.5 0 10.01 0M18 14.5a2.5 2.5 0 10.01 0M8.5 7h7M6 9.5V13a4 4 0 004 4h5.5';
export const COMMENT = 'M4 5h16v11h-9l-4 4v-4H4zM8 9h8M8 12.5h5';
export const PROMOTE = 'M5 4h14M12 20V9M7 13.5l5-5 5 5';
export const DELETE = 'M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13M10 11v5M14 11v5';
export const SAVE = 'M6 4h12v16l-6-4-6 4z';
export const STONES = 'M8 4a4 4 0 10.01 0M16 12a4 4 0 10.01 0M17 5v4M15 7h4';
export const GRID = 'M4 4h16v16H4zM4 9.3h16M4 14.7h16M9.3 4v16M14.7 4v16';
