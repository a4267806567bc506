export const GRAPH = 'M4 4v16h16M8 15l3.5-5 3.5 3 4.5-6';
export const SKIP = 'M4 16a8 8 0 0115-3.5M20 7v6h-6M12 17v.01';
