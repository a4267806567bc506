export const DROP = 'M12 3v12M6.5 10l5.5 5.5L17.5 10M5 20h14';
export const TURN_RIGHT = 'M19.5 4v5h-5M19 9a7.5 7.5 0 10.2 5';
export const DRAG = 'M7 8l-4 4 4 4M17 8l4 4-4 4M3 12h18';
export const FLICK_UP = 'M12 20V5M6.5 10.5L12 5l5.5 5.5';
