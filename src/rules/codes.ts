// Verdict codes. Users store them: never renumber. The AssemblyScript build imports this file, so it holds constants only.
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
