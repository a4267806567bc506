// Stroked paths on a 24×24 grid, for `Icon`.
export const PAD =
  'M9.5 6.5L12 4l2.5 2.5M9.5 17.5L12 20l2.5-2.5M6.5 9.5L4 12l2.5 2.5M17.5 9.5L20 12l-2.5 2.5M12 4v16M4 12h16';
export const WARNING = 'M12 4L2.5 20h19zM12 10v4M12 17v.01';
export const BOLT = 'M13 2L4 14h7l-1 8 10-13h-7z';
