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

/** Reading the clock costs as much as a node, so it is read once in this many. */
const NODES_PER_READING = 128;

/** What one search may still spend. */
export class Budget {
  nodes = 0;
  spent = false;
  private nextReading = 0;
  private maxNodes = Infinity;
  private milliseconds = Infinity;
  private started = 0;

  constructor(private readonly now: () => number) {}

  open({ milliseconds = Infinity, nodes = Infinity }: Limits): void {
    this.nodes = 0;
    this.spent = false;
    this.nextReading = NODES_PER_READING;
    this.maxNodes = nodes;
    this.milliseconds = milliseconds;
    this.started = this.now();
  }

  countNode(): void {
    if (++this.nodes < this.nextReading) return;
    this.nextReading += NODES_PER_READING;
    this.spent = this.shareUsed() >= 1;
  }

  private shareUsed(): number {
    const time = this.milliseconds > 0 ? (this.now() - this.started) / this.milliseconds : 1;
    return Math.max(time, this.nodes / this.maxNodes);
  }
}
