// Addresses in the solver's WebAssembly memory. The AssemblyScript build imports this file, so it holds constants only.

/** The cell value of each of the 64 bits. */
export const BOARD = 0;
/** An i32 for each bit, by which moves are ordered. */
export const WEIGHTS = 64;
/** A u64 for each window. A cell starts fewer than 64 of them. */
export const WINDOWS = 512;
/** The moves of each ply that are still to be searched: at most 1 KB a ply. */
export const STACK = WINDOWS + 8 * 64 * 64;
export const TABLE = 2 * 65536;
/** The table starts with 2^12 buckets of at most 48 bytes. */
export const FIRST_BUCKET_BITS = 12;
export const LEAST_MEMORY = TABLE + (48 << FIRST_BUCKET_BITS);
