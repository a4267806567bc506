import { TICKS_PER_SECOND } from '$lib/core/rules';

export interface Work {
  pieces: number;
  attack: number;
  ticks: number;
}

export function describePace({ pieces, attack, ticks }: Work): string {
  const seconds = ticks / TICKS_PER_SECOND;
  return [
    `${(pieces / seconds).toFixed(2)} pieces a second`,
    `${((60 * attack) / seconds).toFixed(1)} attack a minute`,
    `${(attack / pieces).toFixed(3)} attack a piece`,
  ].join(', ');
}
