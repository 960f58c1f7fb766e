// The numbers that both kernels speak. The AssemblyScript build imports this file too, so it holds constants only.

// Verdict codes. Users store them: never renumber.
export const ONGOING = 0;
export const X_WON = 1;
export const O_WON = 2;
export const DRAW = 3;
export const BAD_CELL = 4;
export const FLOATING_MARK = 5;
export const BAD_COUNTS = 6;
export const BOTH_WON = 7;
export const MOVED_AFTER_WIN = 8;
export const NO_LAST_MOVE = 9;
export const NO_MOVE_ORDER = 10;
export const UNDECIDED = 11;
/** From the short cut for row strings. Equal to BAD_CELL, as the kernels read any other letter as a bad byte. */
export const NEEDS_PARSER = 4;
/** Never leaves the library. Under exact k, two windows may be one run that is too long to win. */
export const NEEDS_RUNS = 12;
/** Never leaves the library. Added to a reachable code under gravity: the kernel has found an order of drops. */
export const ORDER_FOUND = 16;

// What a scan found, as bits. A window is k cells in a row with one player's marks.
// The first two bits equal the cell values of X and O.
export const X_WINDOW = 1;
export const O_WINDOW = 2;
export const SEVERAL_WINDOWS = 4;
export const NO_COMMON_CELL = 8;
export const GAP_BELOW_MARK = 16;
export const BAD_BYTE = 32;
