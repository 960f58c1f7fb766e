// An efficiently updatable neural network (NNUE). A cell's features come from its four lines. Some are summed over the
// board, and some along each line, where two cells that help one another meet. The sums feed one hidden layer, which
// gives both the value and the weights by which the policy reads each cell.
import { catchUp, embeddingOf, featuresOf, sumsOf } from './accumulator.js';
import { get, spend } from './board.js';
import {
  HASH,
  HIDDEN,
  HIDDEN_BIASES,
  HIDDEN_HASH,
  HIDDEN_WEIGHTS,
  INPUT_WEIGHTS,
  LINE_COUNT,
  LINES_OF,
  MOVER,
  NEAR_LAST,
  NEAR_PREVIOUS,
  PLY,
  POLICY,
  POLICY_BIASES,
  POLICY_WEIGHTS,
  VALUE_BIAS,
  VALUE_ENTRIES,
  VALUE_WEIGHTS,
  VALUES,
} from './layout.js';
import { addEmbedding, applyBlock, dotHidden, poolLines, rate, read, weighLines, write } from './machine.js';
import {
  BLOCK_UNITS,
  EMBEDDING_LANES,
  FEATURE_BITS,
  HIDDEN_UNITS,
  POOL_BITS,
  POOLED_LANES,
  WEIGHT_BITS,
} from './shape.js';

/** Far past any doubt, and far short of a win. */
const MOST_VALUE: i32 = 20 * 256;
/** A cached value has a check above these bits. */
const VALUE_MASK: i32 = (1 << 14) - 1;
const LEAST_LANE: i32 = -0x8000;

export function clamp(value: i32, least: i32, most: i32): i32 {
  if (value < least) return least;
  return value > most ? most : value;
}

/** Adds an input's weights to the embedding of a kind, as a player sees it. */
export function addInput(kind: i32, direction: i32, viewer: i32, input: i32): void {
  const view = EMBEDDING_LANES >> 1;
  addEmbedding(embeddingOf(kind, direction) + (viewer - 1) * view, INPUT_WEIGHTS + input * view);
}

/** Brings the features and the hidden layer up to date. */
function fillHidden(): void {
  const mover = get(MOVER);
  if (read(HIDDEN_HASH, 0) === (read(HASH, 0) ^ mover) && read(HIDDEN_HASH, 1) === read(HASH, 1)) return;
  write(HIDDEN_HASH, 0, read(HASH, 0) ^ mover);
  write(HIDDEN_HASH, 1, read(HASH, 1));
  catchUp();
  const sums = sumsOf(get(PLY));
  poolLines(sums, get(LINE_COUNT));
  for (let unit = 0; unit < HIDDEN_UNITS; unit += BLOCK_UNITS) {
    const first = (mover - 1) * HIDDEN_UNITS + unit;
    const weights = HIDDEN_WEIGHTS + first * POOLED_LANES;
    applyBlock(
      HIDDEN + (unit >> 1),
      sums,
      POOLED_LANES,
      weights,
      HIDDEN_BIASES + first,
      FEATURE_BITS + POOL_BITS,
      0,
    );
  }
  spend(1);
}

/** The log-odds that the mover wins. Values are cached, since each iteration meets the last one's leaves again. */
export function evaluate(): i32 {
  const slot = (read(HASH, 0) ^ get(MOVER)) & (VALUE_ENTRIES - 1);
  const check = ~read(HASH, 1) & ~VALUE_MASK;
  const cached = read(VALUES, slot);
  if (cached !== 0 && (cached & ~VALUE_MASK) === check) return (cached & VALUE_MASK) - MOST_VALUE;
  fillHidden();
  const value = clamp((dotHidden(VALUE_WEIGHTS) >> WEIGHT_BITS) + get(VALUE_BIAS), -MOST_VALUE, MOST_VALUE);
  write(VALUES, slot, check | (value + MOST_VALUE));
  return value;
}

export function preparePolicy(): void {
  fillHidden();
  for (let unit = 0; unit < 2 * POOLED_LANES; unit += BLOCK_UNITS) {
    const first = (get(MOVER) - 1) * 2 * POOLED_LANES + unit;
    const weights = POLICY_WEIGHTS + first * (HIDDEN_UNITS >> 1);
    applyBlock(
      POLICY + (unit >> 1),
      HIDDEN,
      HIDDEN_UNITS >> 1,
      weights,
      POLICY_BIASES + first,
      WEIGHT_BITS,
      LEAST_LANE,
    );
  }
  weighLines(sumsOf(get(PLY)), get(LINE_COUNT));
  spend(1);
}

/** The logarithm of the chance that a move is the best, but for a constant. Follows `preparePolicy`. */
// @inline
export function logitOf(cell: i32, last: i32, previous: i32): i32 {
  const nearness = read(NEAR_LAST, cell - last) + read(NEAR_PREVIOUS, cell - previous);
  return (rate(featuresOf(cell), read(LINES_OF, cell)) >> FEATURE_BITS) + nearness;
}
