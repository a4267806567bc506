import { runsToContinue } from '$lib/shell/saves/under-way';
import type { PageLoadEvent } from './$types';

export async function load({ parent }: PageLoadEvent): Promise<{ underWay: string[] }> {
  await parent();
  return { underWay: (await runsToContinue()).map(({ game }) => game) };
}
