/** The transposition table has two to this power entries, unless it is told otherwise. */
export const TABLE_BITS = 19;
/** The integers in an entry of the transposition table. On its way to another thread it has one more. */
export const ENTRY = 4;
/** The most entries that pass between the kernel and its host at once. */
export const POST_ENTRIES = 512;
