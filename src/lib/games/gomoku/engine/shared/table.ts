/** The transposition table has two to this power entries, unless it is told otherwise. */
export const TABLE_BITS = 19;
/** The integers in an entry of the transposition table. */
export const ENTRY = 4;
/** An entry on its way to another thread, which is followed by its key. */
export const LETTER = ENTRY + 1;
/** The most entries that pass between the kernel and its host at once. */
export const POST_ENTRIES = 512;
