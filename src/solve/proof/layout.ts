// Addresses in the solver's WebAssembly memory. The AssemblyScript build imports this file, so it holds constants only.

/** An i32 for each bit, by which moves are ordered. */
export const WEIGHTS = 0;
/** A u64 for the mover's marks, and one for the other player's. */
export const MARKS = 256;
/** A u64 for each window. A cell starts fewer than 64 of them. */
export const WINDOWS = 512;
/** The line that is being searched: at most 1.3 KB a ply. */
export const STACK = WINDOWS + 8 * 64 * 64;
/** The table for positions near a full board: 2^14 buckets of 16 bytes. */
export const LATE_TABLE = 2 * 65536;
export const LATE_BUCKET_BITS = 14;
export const TABLE = LATE_TABLE + (16 << LATE_BUCKET_BITS);
/** The main table starts with 2^12 buckets of at most 48 bytes. */
export const FIRST_BUCKET_BITS = 12;
export const LEAST_MEMORY = TABLE + (48 << FIRST_BUCKET_BITS);

/** What the kernel returns in place of a score when its slice is over. */
export const PAUSED = 1000;
