export const PUZZLE = 'M4 8h4.5a2.6 2.6 0 113 0H16v4.5a2.6 2.6 0 110 3V20H4v-4.5a2.2 2.2 0 100-3z';
export const LESSON = 'M12 7c-2-2-5-2-8.5-2v13c3.5 0 6.5 0 8.5 2 2-2 5-2 8.5-2V5C17 5 14 5 12 7v13';
export const STOPWATCH = 'M12 6a7.5 7.5 0 10.01 0M12 10v4l2.5 1.5M9.5 2.5h5';
export const RISING = 'M3.5 19.5H9V14h5.5V8.5H20V4';
