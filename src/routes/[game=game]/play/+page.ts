import { games } from '$lib/games/registry';
import type { EntryGenerator } from './$types';

export const entries: EntryGenerator = () => games.map(({ id }) => ({ game: id }));
