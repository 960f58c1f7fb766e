// The network's inputs, the spelling of its weights, and how they get into an engine's memory.
import { type Mark, O, opponent, X } from '../../board/board.js';
import { has, type Ruleset } from '../../rules/ruleset.js';
import {
  EMPTY,
  HIDDEN_BIASES,
  HIDDEN_WEIGHTS,
  INPUT_WEIGHTS,
  NEAR_LAST,
  NEAR_PREVIOUS,
  POLICY_BIASES,
  POLICY_WEIGHTS,
  STRIDE,
  VALUE_BIAS,
  VALUE_WEIGHTS,
} from './core/layout.js';
import type { Machine } from './core/machine.js';
import {
  BLOCK_UNITS,
  CELL_CHANNELS,
  EMBEDDING_LANES,
  FEATURE_BITS,
  HIDDEN_AT,
  HIDDEN_UNITS,
  INPUTS,
  LINE_CHANNELS,
  OUTPUT_BIASES_AT,
  OUTPUTS,
  OUTPUTS_AT,
  POOL_BITS,
  POOLED_LANES,
  PROXIMITY,
  PROXIMITY_AT,
  ROLES_AT,
  VALUE_OUTPUT,
  WEIGHT_BITS,
  WEIGHT_COUNT,
  ZERO_BIT,
} from './core/shape.js';
import { CLOSE_STATES, type LineKind, SEEN_STATES } from './lines.js';
import { GRADES, PATTERNS, shapeOf } from './patterns.js';

const SHAPES = PATTERNS / GRADES;

// The inputs of a line, as one player sees it. Each has a row of weights.
const OWN_PATTERN = 0;
const OTHER_PATTERN = PATTERNS;
const SIDE = 2 * PATTERNS;
/** Those above are the common ones. A diagonal has each of them a second time, so much further on. */
export const COMMON_INPUTS = SIDE + SEEN_STATES;
/** Added to a pattern of Renju's Black. */
const IF_RESTRICTED = 2 * COMMON_INPUTS;
const BOTH_SHAPES = IF_RESTRICTED + 2 * PATTERNS;
const OWN_SHAPE_AND_SIDE = BOTH_SHAPES + SHAPES * SHAPES;
const OTHER_SHAPE_AND_SIDE = OWN_SHAPE_AND_SIDE + SHAPES * CLOSE_STATES;

/** `restricted` is Renju's Black, or EMPTY. */
export function inputsOf(kind: LineKind, isDiagonal: boolean, viewer: Mark, restricted: number): number[] {
  const own = kind.patterns[viewer - 1];
  const other = kind.patterns[opponent(viewer) - 1];
  const inputs = [OWN_PATTERN + own, OTHER_PATTERN + other];
  inputs.push(SIDE + kind.sides[0].seen[viewer - 1], SIDE + kind.sides[1].seen[viewer - 1]);
  if (isDiagonal) for (let place = 0; place < 4; place++) inputs.push(COMMON_INPUTS + inputs[place]);
  if (restricted !== EMPTY) inputs.push(IF_RESTRICTED + inputs[restricted === viewer ? 0 : 1]);
  inputs.push(BOTH_SHAPES + shapeOf(own) * SHAPES + shapeOf(other));
  for (let side = 0; side < 2; side++) {
    const close = kind.sides[side].close[viewer - 1];
    inputs.push(OWN_SHAPE_AND_SIDE + shapeOf(own) * CLOSE_STATES + close);
    inputs.push(OTHER_SHAPE_AND_SIDE + shapeOf(other) * CLOSE_STATES + close);
  }
  return inputs;
}

/** The place of the weight for a move so far from the last one (age 0), or from the one before (age 1). */
export function proximityAt(age: number, rows: number, columns: number): number {
  const near = Math.min(Math.abs(rows), Math.abs(columns));
  const far = Math.max(Math.abs(rows), Math.abs(columns));
  // No move is on an earlier one, so that weight serves for all that are far off.
  return PROXIMITY_AT + age * PROXIMITY * PROXIMITY + (far < PROXIMITY ? near * PROXIMITY + far : 0);
}

/** Which biases the hidden layer has. */
export function roleOf(ruleset: Ruleset, mover: Mark): number {
  if (has(ruleset, 'renju')) return mover === ruleset.starter ? 4 : 5;
  return Number(has(ruleset, 'exact')) + 2 * Number(has(ruleset, 'caro'));
}

// A weight is spelt as a variable-length quantity: its sign goes to the lowest bit, and each character has a digit
// in base 32. The first 32 characters from this one end a weight, and the next 32 are followed by a higher digit.
const FIRST_CHARACTER = 40;
const BASE = 32;

export function spellWeights(weights: readonly number[]): string {
  let text = '';
  for (const weight of weights) {
    let rest = (weight << 1) ^ (weight >> 31);
    for (; rest >= BASE; rest >>= 5) text += String.fromCharCode(FIRST_CHARACTER + BASE + (rest % BASE));
    text += String.fromCharCode(FIRST_CHARACTER + rest);
  }
  return text;
}

export function readWeights(text: string): Int16Array {
  const weights = new Int16Array(WEIGHT_COUNT);
  for (let at = 0, count = 0, folded = 0, shift = 0; at < text.length; at++) {
    const digit = text.charCodeAt(at) - FIRST_CHARACTER;
    folded |= (digit % BASE) << shift;
    shift += 5;
    if (digit >= BASE) continue;
    weights[count++] = (folded >> 1) ^ -(folded & 1);
    folded = 0;
    shift = 0;
  }
  return weights;
}

/** The row after the inputs' own, which every embedding has. Four of them make the ZERO_BIT. */
export const ZERO_INPUT = INPUTS;

/** Words of two lanes are added as whole numbers, so a negative lane borrows from the one above it. */
function loadInputs({ words }: Machine, weights: Int16Array): void {
  for (let at = 0; at < HIDDEN_AT; at += 2)
    words[INPUT_WEIGHTS + (at >> 1)] = weights[at] + (weights[at + 1] << 16);
  const zeros = INPUT_WEIGHTS + (ZERO_INPUT * EMBEDDING_LANES) / 2;
  words.fill(0x10001 << (ZERO_BIT - 2), zeros, zeros + (CELL_CHANNELS + LINE_CHANNELS) / 2);
}

/** The first lane of a unit's weights in a layer of so many inputs, as `applyBlock` reads it. */
function laneOf(layer: number, inputs: number, unit: number): number {
  const inBlock = unit % BLOCK_UNITS;
  return 2 * layer + (unit - inBlock) * inputs + 2 * inBlock;
}

/** Copies so many weights of one unit, which lie `stride` apart, in pairs. */
function loadUnit(
  lanes: Int16Array,
  to: number,
  weights: Int16Array,
  from: number,
  stride: number,
  count: number,
): void {
  for (let input = 0; input < count; input += 2) {
    lanes[to + input * BLOCK_UNITS] = weights[from + input * stride];
    lanes[to + input * BLOCK_UNITS + 1] = weights[from + (input + 1) * stride];
  }
}

/** The weights have the mover's view first, and the engine has X's first. */
function loadLayers({ words, lanes }: Machine, weights: Int16Array, ruleset: Ruleset, mover: Mark): void {
  const both = 2 * POOLED_LANES;
  const turn = mover - 1;
  for (let unit = 0; unit < HIDDEN_UNITS; unit++) {
    const bias = weights[ROLES_AT + roleOf(ruleset, mover) * HIDDEN_UNITS + unit];
    words[HIDDEN_BIASES + turn * HIDDEN_UNITS + unit] = bias << (FEATURE_BITS + POOL_BITS);
    const first = laneOf(HIDDEN_WEIGHTS, both, turn * HIDDEN_UNITS + unit);
    for (let view = 0; view < 2; view++) {
      const from = HIDDEN_AT + (view ^ turn) * POOLED_LANES * HIDDEN_UNITS + unit;
      loadUnit(lanes, first + view * POOLED_LANES * BLOCK_UNITS, weights, from, HIDDEN_UNITS, POOLED_LANES);
    }
  }
  for (let lane = 0; lane < both; lane++) {
    const seen = (lane + turn * POOLED_LANES) % both;
    words[POLICY_BIASES + turn * both + lane] = weights[OUTPUT_BIASES_AT + seen] << WEIGHT_BITS;
    const first = laneOf(POLICY_WEIGHTS, HIDDEN_UNITS, turn * both + lane);
    loadUnit(lanes, first, weights, OUTPUTS_AT + seen, OUTPUTS, HIDDEN_UNITS);
  }
}

function loadValue({ words, lanes }: Machine, weights: Int16Array): void {
  for (let unit = 0; unit < HIDDEN_UNITS; unit++)
    lanes[2 * VALUE_WEIGHTS + unit] = weights[OUTPUTS_AT + unit * OUTPUTS + VALUE_OUTPUT];
  words[VALUE_BIAS] = weights[OUTPUT_BIASES_AT + VALUE_OUTPUT];
}

/** A softmax heeds only differences, so the weight of moves far off is taken as zero. */
function loadProximity({ words }: Machine, weights: Int16Array, age: number, table: number): void {
  const far = weights[proximityAt(age, 0, 0)];
  for (let rows = 1 - PROXIMITY; rows < PROXIMITY; rows++) {
    for (let columns = 1 - PROXIMITY; columns < PROXIMITY; columns++)
      words[table + rows * STRIDE + columns] = weights[proximityAt(age, rows, columns)] - far;
  }
}

/** Loads all but the embeddings, which are summed from the inputs a kind at a time. */
export function loadNetwork(machine: Machine, weights: Int16Array, ruleset: Ruleset): void {
  loadInputs(machine, weights);
  loadLayers(machine, weights, ruleset, X);
  loadLayers(machine, weights, ruleset, O);
  loadValue(machine, weights);
  loadProximity(machine, weights, 0, NEAR_LAST);
  loadProximity(machine, weights, 1, NEAR_PREVIOUS);
}
