// The shape of the network, and the order of its weights. The engine and the trainer both read it.
// A view is the board as one player sees it. The two views have the same weights up to the hidden layer.

/** A cell's features that are summed over the board, in one view. */
export const CELL_CHANNELS: i32 = 32;
/** A cell's features that are summed along one of its lines. Each has a partner, half of them further on. */
export const LINE_CHANNELS: i32 = 8;
export const HIDDEN_UNITS: i32 = 32;

/** What a line adds to its cell: to the cell channels, to the channels of all four lines, and to those of its own. */
export const EMBEDDING_LANES: i32 = CELL_CHANNELS + 2 * LINE_CHANNELS;
export const FEATURE_LANES: i32 = CELL_CHANNELS + 4 * LINE_CHANNELS;
/** What a view gives the hidden layer, and what the policy takes from that layer for a view. */
export const POOLED_LANES: i32 = CELL_CHANNELS + LINE_CHANNELS;

/** See `inputsOf` in network.ts. */
export const INPUTS: i32 = 685;
/** See `roleOf` in network.ts. */
export const ROLES: i32 = 6;
/** The policy knows how far a move is from the last two, up to this many rows and columns. */
export const PROXIMITY: i32 = 6;

// A layer has a row of weights for each input, and then its rows of biases. The mover's view comes first.
export const HIDDEN_AT: i32 = INPUTS * EMBEDDING_LANES;
export const ROLES_AT: i32 = HIDDEN_AT + 2 * POOLED_LANES * HIDDEN_UNITS;
/** The policy's weights for each view, and then the value. The rest fills a vector. */
export const OUTPUTS: i32 = 2 * POOLED_LANES + 4;
export const VALUE_OUTPUT: i32 = 2 * POOLED_LANES;
export const OUTPUTS_AT: i32 = ROLES_AT + ROLES * HIDDEN_UNITS;
export const OUTPUT_BIASES_AT: i32 = OUTPUTS_AT + HIDDEN_UNITS * OUTPUTS;
export const PROXIMITY_AT: i32 = OUTPUT_BIASES_AT + OUTPUTS;
export const WEIGHT_COUNT: i32 = PROXIMITY_AT + 2 * PROXIMITY * PROXIMITY;

// Embeddings and features are in 64ths, and all that comes after them is in 256ths.
export const FEATURE_BITS: i32 = 6;
export const WEIGHT_BITS: i32 = 8;
/** Sums over the board are halved so many times, to bring them near 1. */
export const POOL_BITS: i32 = 4;
/** What the lines give is small, and is doubled so many times. */
export const LINE_POOL_BITS: i32 = 2;
/** A sum of four embeddings counts from this bit, so that no lane is negative and a word can add two at once. */
export const ZERO_BIT: i32 = 14;
/** The engine works out a layer so many units at a time. */
export const BLOCK_UNITS: i32 = 16;
