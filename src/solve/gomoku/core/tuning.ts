// The tuned values of the search. scripts/gomoku/tune.js rewrites the numbers.
// Scores and doubts are in 256ths, and depths in sixteenths of a ply. A move's doubt is how far its logit is below
// the best one. A value "a ply" grows with the depth that is left, and one "a doubt" with each 256 of doubt.

export const FUTILITY_MARGIN: i32 = 20;
export const FUTILITY_MARGIN_A_PLY: i32 = 72;
export const RAZORING_MARGIN: i32 = 336;
export const RAZORING_MARGIN_A_PLY: i32 = 240;

export const NULL_MOVE_MARGIN: i32 = 96;
export const NULL_MOVE_DEPTH: i32 = 36;
export const NULL_MOVE_REDUCTION: i32 = 46;
/** In 64ths of the depth. */
export const NULL_MOVE_SHARE: i32 = 21;

/** From this depth on, every four is tried, and not only those that lead to another. */
export const ALL_FOURS_DEPTH: i32 = 28;
export const STEPS_FOR_FOURS: i32 = 100;
export const BLOCK_EXTENSION: i32 = 3;
/** The depth that the answer to a three costs. */
export const DEFENCE_COST: i32 = 8;
/** What a ply gains if the policy is sure of its choice, against one where it has no idea. */
export const CONFIDENCE_EXTENSION: i32 = 10;

/** From this depth on, a position that the table has no move for is searched less deeply. */
export const UNSEEN_DEPTH: i32 = 48;
export const UNSEEN_REDUCTION: i32 = 7;

export const LATE_DOUBT: i32 = 465;
export const LATE_DOUBT_A_PLY: i32 = 200;
/** In sixteenths of a move, as is the next. */
export const LATE_MOVES: i32 = 64;
export const LATE_MOVES_A_PLY: i32 = 24;

// A reduction's terms are in 256ths of a ply.
export const REDUCTION: i32 = 112;
export const REDUCTION_A_MOVE: i32 = 48;
export const REDUCTION_A_DOUBT: i32 = 160;
export const REDUCTION_A_PLY: i32 = 10;

/** How far a history can raise a logit, and how far it can lower one. */
export const HISTORY_REWARD: i32 = 320;
export const HISTORY_PENALTY: i32 = 262;
/** How fast it learns, in 1024ths. */
export const HISTORY_PACE: i32 = 25;
export const HISTORY_PACE_A_PLY: i32 = 80;

export const ASPIRATION_MARGIN: i32 = 92;
export const ROOT_LATE_DOUBT: i32 = 1080;
export const ROOT_LATE_DOUBT_A_PLY: i32 = 100;
export const ROOT_REDUCTION_A_DOUBT: i32 = 224;

// The early answer, in 256ths. Past this share of the effort for the best move, the search wants less of its time.
export const HURRY_EFFORT: i32 = 90;
export const HURRY_SLOPE: i32 = 435;
export const LEAST_SHARE_OF_TIME: i32 = 31;
