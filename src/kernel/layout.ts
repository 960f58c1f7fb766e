// The scanner's memory map, in bytes. The AssemblyScript build imports this file too, so it holds constants only.
// Regions end in slack because vector loops run past the end of their data.

const SLACK = 512;

/** Boards in a group: one for each bit of a vector. */
export const GROUP = 128;
export const GROUP_MAX_CELLS = 1024;
export const GROUP_MAX_WINDOWS = 4096;
/** Cells times directions. */
export const GROUP_MAX_SPANS = 8192;
/** Boards that one call may screen. */
export const MAX_VERDICTS = 4096;
/** A band is a whole number of these. */
export const BLOCK = 64;
export const TEXT_BYTES = 16384;
export const INPUT_BYTES = GROUP * GROUP_MAX_CELLS;

/** A board this small is scanned as two u64. */
export const SMALL_CELLS = 64;

/** A u64: the cells of a small board that have another below them. */
export const UPPER_CELLS = 8;
/** Two i32: the marks of X and of O in the last single scan. */
export const COUNTS = 16;
/** An i32 for each axis of the board as it is scanned, which is unrolled if it wraps; see single/unroll.ts. */
export const SIDES = 32;
/** The same for the board itself. */
export const BOARD_SIDES = 64;
/** For each direction: i32 stride, i32 number of windows, an i8 step for each axis, u64 starts of windows. */
export const DIRECTIONS = 96;
export const DIRECTION_BYTES = 24;
/** Eight axes have (3^8 - 1) / 2 directions. */
const MAX_DIRECTIONS = 3280;

// Tables for groups, all u16; see group-tables.ts.
export const STARTS = DIRECTIONS + MAX_DIRECTIONS * DIRECTION_BYTES;
export const PLACES = STARTS + 2 * GROUP_MAX_WINDOWS;
export const TRACKS = PLACES + 2 * GROUP_MAX_WINDOWS;
export const SPANS = TRACKS + 6 * GROUP_MAX_SPANS;
export const HOLES = SPANS + 4 * GROUP_MAX_SPANS;
export const TURNS = HOLES + 6 * GROUP_MAX_SPANS;

// Work space for groups: arrays of vectors.
const PLANE_BYTES = 16 * GROUP_MAX_CELLS + SLACK;
/** The place of a vector in each plane that is never written. It stands for the cells past an edge. */
export const PAST_EDGE = PLANE_BYTES - 16;
export const STREAM_X = TURNS + 2 * GROUP_MAX_CELLS + SLACK;
export const STREAM_O = STREAM_X + PLANE_BYTES;
export const PLANE_X = STREAM_O + PLANE_BYTES;
export const PLANE_O = PLANE_X + PLANE_BYTES;
export const SCRATCH = PLANE_O + PLANE_BYTES;
export const HITS = SCRATCH + PLANE_BYTES;
export const HITS_BEFORE = HITS + 16 * GROUP_MAX_WINDOWS + SLACK;
export const HITS_AFTER = HITS_BEFORE + 16 * GROUP_MAX_WINDOWS + SLACK;
/** Three vectors: groups' boards with a bad byte, and those in which X or O can have moved last. */
export const MASKS = HITS_AFTER + 16 * GROUP_MAX_WINDOWS + SLACK;

/** An i32 for each cell that is common to the windows of a board that wraps. */
export const COMMON_CELLS = MASKS;
export const UNROLLED_MAX_K = SLACK / 4;

/** The search in drops.ts: its limits, and its table of 16-byte entries. */
export const DROP_MAX_CELLS = 16384;
export const QUICK_STEPS = 16384;
export const DEAD_END_BITS = 11;
export const DEAD_ENDS = MASKS + SLACK;
/** A byte and an i32 for each cell. */
export const DROP_CELLS = HITS_BEFORE;
export const DROP_STACK = HITS;
/** Bitboards. As much space before the first is never written, and stands for the cells above the board. */
export const DROP_MARKS = DEAD_ENDS + (16 << DEAD_END_BITS) + DROP_MAX_CELLS / 8;
export const DROP_OWNERS = DROP_MARKS + DROP_MAX_CELLS / 8;
/** For each number of marks, a byte: -1 if the last of them began a turn, and otherwise 0. */
export const TURN_STARTS = DROP_OWNERS + DROP_MAX_CELLS / 8;

/** Renju's kernel keeps a row of the board in so many bytes. The rest of those, and six rows above and below, are walls. */
export const PITCH = 128;
export const RENJU_MAX_SIDE = PITCH - 16;
export const MAILBOX = TURN_STARTS + DROP_MAX_CELLS + SLACK;
export const MAILBOX_BYTES = PITCH * (RENJU_MAX_SIDE + 12);
/** A u16 for each pattern of a line. */
export const PATTERNS = MAILBOX + MAILBOX_BYTES;
/** An i32 for each foul. */
export const FOULS = HITS;

export const VERDICTS = PATTERNS + 2 * 64 * 64;
export const TEXT = VERDICTS + MAX_VERDICTS;
/** Cell bytes. The bands of a single board and their work space follow, sized for that board. */
export const INPUT = TEXT + TEXT_BYTES + SLACK;
