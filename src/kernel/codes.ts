// What the kernels say beside verdict codes. The AssemblyScript build imports this file, so it holds constants only.
// Outside the kernels, only judge/decide.ts knows these.

/** Under exact k, the board has a run that is too long to win, and that may matter. */
export const NEEDS_RUNS = 12;
/** The input is in no spelling that the kernel reads for itself. */
export const NEEDS_PARSER = 13;
/** Added to a reachable code under gravity: the kernel has found an order of drops. */
export const ORDER_FOUND = 16;

// What a scan found, as bits. A window is k cells in a row with one player's marks.
// The first two bits equal the cell values of X and O, so that a folded cell's bit names its player.
export const X_WINDOW = 1;
export const O_WINDOW = 2;
export const SEVERAL_WINDOWS = 4;
export const NO_COMMON_CELL = 8;
export const GAP_BELOW_MARK = 16;
export const BAD_BYTE = 32;
/** One more than the OR of all those. */
export const FINDINGS = 64;
