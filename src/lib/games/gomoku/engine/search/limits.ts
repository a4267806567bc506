/** A search ends at whichever of these it meets first. */
export interface Limits {
  milliseconds?: number;
  /** Counts each move tried, so a search limited by nodes alone repeats exactly on any machine. */
  nodes?: number;
}

export function times(
  { milliseconds = Infinity, nodes = Infinity }: Limits,
  factor: number,
): Limits {
  return { milliseconds: milliseconds * factor, nodes: nodes * factor };
}
