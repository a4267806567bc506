export const GRAPH = 'M4 4v16h16M8 15l3.5-5 3.5 3 4.5-6';
export const FIRST = 'M18 5l-7 7 7 7M6 5v14';
export const LAST = 'M6 5l7 7-7 7M18 5v14';
