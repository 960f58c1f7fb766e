// What the kernels say beside verdict codes. The AssemblyScript build imports this file, so it holds constants only.

/** In place of a verdict code: the runs on this board must be looked at one by one. */
export const UNSETTLED = 12;
/** Added to a reachable code that holds only if some order of moves builds the board. */
export const IF_ORDERED = 16;

// What a scan found, as bits. A window is k cells in a row with one player's marks.
// The first two bits equal the cell values of X and O, so that a folded cell's bit names its player.
export const X_WINDOW = 1;
export const O_WINDOW = 2;
export const SEVERAL_WINDOWS = 4;
export const NO_COMMON_CELL = 8;
export const GAP_BELOW_MARK = 16;
export const BAD_BYTE = 32;
/** The scan did not look for windows, as it may not where lines wrap. */
export const WINDOWS_UNKNOWN = 64;
/** One more than the OR of all those. */
export const FINDINGS = 128;

/** Stands for the last mark of a game that no line has ended. */
export const NO_CELL = -1;
/** Stands for any cell that is in every window. */
export const ANY_COMMON_CELL = -2;

// How a kernel's short search for an order of moves ended.
export const ORDER_FOUND = 0;
export const NO_ORDER = 1;
export const GAVE_UP = 2;

/** A kernel lists a foul as its cell, shifted left by this many bits to make room for its code from renju-codes.ts. */
export const FOUL_BITS = 4;
