import { gamesUnderWay } from '$lib/play/saves';

export async function load(): Promise<{ underWay: string[] }> {
  return { underWay: await gamesUnderWay() };
}
