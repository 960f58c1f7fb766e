// What a mark of Black's makes, as bits. The AssemblyScript build imports this file, so it holds constants only.

/** How far a side of a line is read: a five, and the cell that would make it six. */
export const REACH = 5;

// What one line holds.
export const ONE_FOUR = 1;
export const TWO_FOURS = 2;
export const FIVE = 4;
export const OVERLINE = 8;
/** Never in a pattern. It marks the entries of a table that are filled in. */
export const IS_KNOWN = 16;
/** From this bit up, one for each cell from -REACH to REACH that extends a three to a straight four. */
export const EXTENSIONS_SHIFT = 5;

/** The kernel's word for a double three. For the other fouls it says TWO_FOURS or OVERLINE. */
export const TWO_THREES = 3;
