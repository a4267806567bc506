import { gamesUnderWay } from '$lib/shell/live/saves';

export async function load(): Promise<{ underWay: string[] }> {
  return { underWay: await gamesUnderWay() };
}
