/** Asks the host, which has the clock, whether the search must end. */
declare function mustStop(nodes: f64): bool;

/** Asking costs as much as a node, so it is done once in this many. */
const NODES_PER_READING = 128;

export let nodes: f64 = 0;
export let spent = false;
let untilReading = NODES_PER_READING;

export function open(): void {
  nodes = 0;
  spent = false;
  untilReading = NODES_PER_READING;
}

export function countNode(): void {
  nodes++;
  if (--untilReading > 0) return;
  untilReading = NODES_PER_READING;
  spent = mustStop(nodes);
}
