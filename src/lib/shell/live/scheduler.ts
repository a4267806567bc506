export type Cancel = () => void;

/** A live run's only source of time, so that tests can drive it at any frame rate. */
export interface Scheduler {
  /** In milliseconds, on the same clock as events' time stamps. */
  now(): number;
  nextFrame(callback: (time: number) => void): Cancel;
  after(milliseconds: number, callback: () => void): Cancel;
}

export const browserScheduler: Scheduler = {
  now: () => performance.now(),
  nextFrame(callback) {
    const id = requestAnimationFrame(callback);
    return () => cancelAnimationFrame(id);
  },
  after(milliseconds, callback) {
    const id = setTimeout(callback, milliseconds);
    return () => clearTimeout(id);
  },
};
