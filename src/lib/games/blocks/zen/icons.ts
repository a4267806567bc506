export const PENCIL = 'M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5';
export const ERASER = 'M9 20l-5-5L14 5l6 6-9 9h9M8.5 10.5l6 6';
export const BIN = 'M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13';
