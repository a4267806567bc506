export const FLAG = 'M6 21V4M6 5c5-3 7 3 13 0v9c-6 3-8-3-13 0';
export const GRAPH = 'M4 4v16h16M8 15l3.5-5 3.5 3 4.5-6';
export const FOLDER = 'M3 7a2 2 0 012-2h4l2 2.5h8a2 2 0 012 2V17a2 2 0 01-2 2H5a2 2 0 01-2-2z';
export const SWAP = 'M16 4l4 4-4 4M20 8H5M8 12l-4 4 4 4M4 16h15';
export const FIRST = 'M18 5l-7 7 7 7M6 5v14';
export const LAST = 'M6 5l7 7-7 7M18 5v14';
