// Stroked paths on a 24×24 grid, for `Icon`.
export const PAD =
  'M9.5 6.5L12 4l2.5 2.5M9.5 17.5L12 20l2.5-2.5M6.5 9.5L4 12l2.5 2.5M17.5 9.5L20 12l-2.5 2.5M12 4v16M4 12h16';
export const PENCIL = 'M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5';
export const REDO = 'M16 5l4 4-4 4M20 9H10a5 5 0 000 10h4';
export const BIN = 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13';
export const WARNING = 'M12 4L2.5 20h19zM12 10v4M12 17v.01';
