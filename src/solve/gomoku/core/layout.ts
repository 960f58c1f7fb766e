// Where everything lies in an engine's memory, in 32-bit words. All state is there, so that engines share none.
import {
  EMBEDDING_LANES,
  FEATURE_LANES,
  HIDDEN_UNITS,
  INPUTS,
  LINE_CHANNELS,
  POOLED_LANES,
} from './shape.js';

/** A cell is `row * STRIDE + column`, counted from a corner of the walls that surround the board. */
export const STRIDE: i32 = 32;
/** How far a line is read on each side of a cell: a five, and the cell past its end. The walls are that thick. */
export const REACH: i32 = 5;
export const LONGEST_SIDE: i32 = 26;
export const CELL_BITS: i32 = 11;
export const CELL_MASK: i32 = (1 << CELL_BITS) - 1;
export const CELLS: i32 = (LONGEST_SIDE + 2 * REACH + 1) * STRIDE;
/** A cell in the wall. As a move, it is a pass. */
export const NO_CELL: i32 = 0;
export const EMPTY: i32 = 0;
export const WALL: i32 = 3;

/** The states of one side of a line: up to REACH cells before the wall, each empty or with either mark. */
export const SIDES: i32 = 364;
/** More than the kinds of line that any rules give. */
export const MOST_KINDS: i32 = 1 << 12;

// A tally counts, for one player, the patterns that a mark on a cell would make along its four lines.
// X's is the low half of a word, and O's the high half.
export const A_CLOSED_THREE: i32 = 1;
export const AN_OPEN_THREE: i32 = 1 << 3;
/** A four that cannot be stopped counts twice. */
export const A_FOUR: i32 = 1 << 6;
export const A_FIVE: i32 = 1 << 10;
export const AN_OVERLINE: i32 = 1 << 13;

// The threat that a tally amounts to.
export const FOUR: i32 = 1;
/** A four and a closed three, so that another four can follow. */
export const LINKED_FOUR: i32 = 2;
export const FOUR_THREE: i32 = 3;
/** An open four or a double four. */
export const FORK: i32 = 4;
export const FIVE: i32 = 5;

/** Less a point for each ply that it takes. Other scores are log-odds, in 256ths. */
export const WIN: i32 = 30000;
/** A score past this is a win that the search has seen. */
export const DECIDED: i32 = 29000;
/** In place of a score, while the search is not done. */
export const PENDING: i32 = 1 << 20;
/** One ply of depth. Reductions take fractions of it. */
export const ONE_PLY: i32 = 16;
export const MOST_PLIES: i32 = 256;
/** The rows, columns and diagonals of the largest board. */
export const MOST_LINES: i32 = 6 * LONGEST_SIDE;
export const MOST_MOVES: i32 = LONGEST_SIDE * LONGEST_SIDE;
/** The transposition table starts small and doubles as it fills, so that a short search clears and touches little. */
export const FEWEST_ENTRIES: i32 = 1 << 12;
export const MOST_ENTRIES: i32 = 1 << 20;
export const FAILURE_ENTRIES: i32 = 1 << 16;
export const VALUE_ENTRIES: i32 = 1 << 15;
export const REPLY_ROWS: i32 = 1 << 16;

// The game.
/** How far a mark changes the lines through it. */
export const SIGHT: i32 = 0;
/** The player who has fouls, if any. */
export const RESTRICTED: i32 = 1;
export const IS_CARO: i32 = 2;
export const MOVER: i32 = 3;
export const PLY: i32 = 4;
/** Two words. */
export const HASH: i32 = 5;
export const STEPS: i32 = 7;
/** The last ply whose move has not been taken back since the last evaluation. */
export const INTACT_PLY: i32 = 8;
/** The most fours in a row that the search tries at a leaf. */
export const LEAF_FOURS: i32 = 9;
/** The step at which the search for fours gives up. */
export const LAST_STEP: i32 = 10;
/** What marks the cells of the latest zone. */
export const ZONE_STAMP: i32 = 11;
/** The same, if that zone is the whole board. */
export const WHOLE_STAMP: i32 = 12;
/** The moves played, for the benchmark. */
export const NODES: i32 = 13;
/** The rows, columns and diagonals of the board. */
export const LINE_COUNT: i32 = 14;
/** The ply of the last evaluation. */
export const SEEN_PLY: i32 = 15;
/** From a cell to the next, in each of four directions. */
export const STRIDES: i32 = 16;
/** Two words that name the position that the hidden layer is of. */
export const HIDDEN_HASH: i32 = 20;
/** The newest version of a cell's features. Version 0 has none. */
export const LAST_VERSION: i32 = 22;
export const NEAR_COUNT: i32 = 23;

// The network's vectors. A word has two lanes, so X's view and O's together take as many words as each has lanes.
export const HIDDEN: i32 = 32;
export const POLICY: i32 = HIDDEN + HIDDEN_UNITS / 2;
/** By line. */
export const LINE_POLICIES: i32 = POLICY + POOLED_LANES;
/** A ply's sums are the inputs of the hidden layer, and from here on the channels of each line. */
export const LINE_SUMS_AT: i32 = POOLED_LANES;
export const SUM_WORDS: i32 = LINE_SUMS_AT + MOST_LINES * LINE_CHANNELS;

// By cell.
export const MARKS: i32 = LINE_POLICIES + MOST_LINES * LINE_CHANNELS;
export const TALLIES: i32 = MARKS + CELLS;
export const ZONE: i32 = TALLIES + CELLS;
/** The cell's index on a board without walls. */
export const INDEXES: i32 = ZONE + CELLS;
/** The numbers of the board's four lines through the cell, a byte each. */
export const LINES_OF: i32 = INDEXES + CELLS;
/** That board, a byte for each cell, for the referee. */
export const PLAIN_BOARD: i32 = LINES_OF + CELLS;
/** By cell and direction: the two sides of the line, as `behind * SIDES + ahead`. */
export const CODES: i32 = PLAIN_BOARD + CELLS;
export const KINDS: i32 = CODES + 4 * CELLS;
/** By player and cell. */
export const THREATS: i32 = KINDS + 4 * CELLS;
export const HISTORY: i32 = THREATS + 3 * CELLS;
/** The version of the cell's features. */
export const VERSIONS: i32 = HISTORY + 3 * CELLS;
/** A list of the cells that are worth a look, and of those that were until the search took them. */
export const NEAR_CELLS: i32 = VERSIONS + CELLS;

// Sparse sets of cells, numbered `player * 8 + threat`.
export const SET_SIZES: i32 = NEAR_CELLS + CELLS;
export const MEMBERS: i32 = SET_SIZES + 24;
export const PLACES: i32 = MEMBERS + 24 * CELLS;

// By ply.
/** The move that led to the ply. The two words before it stay NO_CELL. */
export const TRAIL: i32 = PLACES + 3 * CELLS + 2;
export const ALPHAS: i32 = TRAIL + MOST_PLIES;
export const BETAS: i32 = ALPHAS + MOST_PLIES;
export const DEPTHS: i32 = BETAS + MOST_PLIES;
export const STAGES: i32 = DEPTHS + MOST_PLIES;
export const BEST_SCORES: i32 = STAGES + MOST_PLIES;
export const BEST_MOVES: i32 = BEST_SCORES + MOST_PLIES;
/** The depth that the ply's moves get, if they are not reduced. */
export const FULL_DEPTHS: i32 = BEST_MOVES + MOST_PLIES;
export const BEST_LOGITS: i32 = FULL_DEPTHS + MOST_PLIES;
export const MOVE_COUNTS: i32 = BEST_LOGITS + MOST_PLIES;
export const PICKED: i32 = MOVE_COUNTS + MOST_PLIES;
/** For a ply that was evaluated: the one that was before it, and what LAST_VERSION and NEAR_COUNT were. */
export const EARLIER_PLIES: i32 = PICKED + MOST_PLIES;
export const LAST_VERSIONS: i32 = EARLIER_PLIES + MOST_PLIES;
export const NEAR_COUNTS: i32 = LAST_VERSIONS + MOST_PLIES;
/** The play of the last win by fours. It ends with NO_CELL. */
export const WINNING_LINE: i32 = NEAR_COUNTS + MOST_PLIES;

/** The history of replies: a row of cells for each move. The rows overlap, to keep it small. */
export const REPLY_HISTORY: i32 = WINNING_LINE + MOST_PLIES;
/** The cache of values. */
export const VALUES: i32 = REPLY_HISTORY + REPLY_ROWS + CELLS;
export const FAILURES: i32 = VALUES + VALUE_ENTRIES;
/** The entries in use. Everything before it is cleared for a new position. */
export const TABLE_SIZE: i32 = FAILURES + FAILURE_ENTRIES;
/** The entries written since the table last grew. */
export const TABLE_WRITES: i32 = TABLE_SIZE + 1;
export const TABLE: i32 = (TABLE_WRITES + 16) & -16;
export const MOVES: i32 = TABLE + 2 * MOST_ENTRIES;

// The journal of the lines that each ply's move changed, from which it is taken back.
export const MOST_CROSSED: i32 = 8 * REACH + 1;
/** Each is `4 * cell + direction`, with the change to its code above its LINE_BITS. */
export const CROSSED: i32 = MOVES + MOST_PLIES * MOST_MOVES;
export const LINE_BITS: i32 = CELL_BITS + 2;
export const LINE_MASK: i32 = (1 << LINE_BITS) - 1;
export const OLD_KINDS: i32 = CROSSED + MOST_PLIES * MOST_CROSSED;
/** What each added to its cell's tallies. */
export const GAINS: i32 = OLD_KINDS + MOST_PLIES * MOST_CROSSED;
export const CROSSED_ENDS: i32 = GAINS + MOST_PLIES * MOST_CROSSED;

// The accumulator. Its start is aligned to a cache line, and only so much is touched as the search is deep.
const MOST_VERSIONS: i32 = MOST_MOVES + MOST_PLIES * MOST_CROSSED;
/** By ply. */
export const SUMS: i32 = (CROSSED_ENDS + MOST_PLIES + 15) & -16;
/** By version, as are the rest. */
export const FEATURES: i32 = SUMS + MOST_PLIES * SUM_WORDS;
/** Two words, with the four kinds that the features are of. */
export const VERSION_KINDS: i32 = FEATURES + MOST_VERSIONS * FEATURE_LANES;
export const VERSION_CELLS: i32 = VERSION_KINDS + 2 * MOST_VERSIONS;
export const OLDER_VERSIONS: i32 = VERSION_CELLS + MOST_VERSIONS;

// What depends only on the rules and the weights.
/** Two words for each player and cell. */
export const ZOBRIST: i32 = OLDER_VERSIONS + MOST_VERSIONS;
/** One view's embedding for each input, and one more. */
export const INPUT_WEIGHTS: i32 = ZOBRIST + 6 * CELLS;
/** The layers have weights and biases for each mover. */
export const HIDDEN_WEIGHTS: i32 = INPUT_WEIGHTS + ((INPUTS + 1) * EMBEDDING_LANES) / 2;
export const HIDDEN_BIASES: i32 = HIDDEN_WEIGHTS + 2 * HIDDEN_UNITS * POOLED_LANES;
export const POLICY_WEIGHTS: i32 = HIDDEN_BIASES + 2 * HIDDEN_UNITS;
export const POLICY_BIASES: i32 = POLICY_WEIGHTS + 2 * HIDDEN_UNITS * POOLED_LANES;
export const VALUE_WEIGHTS: i32 = POLICY_BIASES + 4 * POOLED_LANES;
export const VALUE_BIAS: i32 = VALUE_WEIGHTS + HIDDEN_UNITS / 2;
/** By a cell's offset from the last move, and from the one before. Each points to the middle of its table. */
export const NEAR_LAST: i32 = VALUE_BIAS + 1 + CELLS;
export const NEAR_PREVIOUS: i32 = NEAR_LAST + 2 * CELLS;
/** By a line's code. Kind 0 is a line that has not been met. */
export const KIND_OF_CODE: i32 = NEAR_PREVIOUS + CELLS;
export const KIND_TALLIES: i32 = KIND_OF_CODE + SIDES * SIDES;
/** Whether such a line makes its cell worth a look. */
export const KIND_IS_NEAR: i32 = KIND_TALLIES + MOST_KINDS;
/** Two for each kind, aligned to a cache line. */
export const EMBEDDINGS: i32 = (KIND_IS_NEAR + MOST_KINDS + 15) & -16;
export const WORDS: i32 = EMBEDDINGS + 2 * MOST_KINDS * EMBEDDING_LANES;
