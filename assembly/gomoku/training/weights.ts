// The weights in floating point, and their optimiser, AdamW. Gradients are taken at the weights as they will be rounded.
import {
  FEATURE_BITS,
  HIDDEN_AT,
  HIDDEN_UNITS,
  POOLED_LANES,
  ROLES,
  ROLES_AT,
  WEIGHT_BITS,
  WEIGHT_COUNT,
} from '../../../src/solve/gomoku/core/shape';
import { addTimes, clear, FLOAT, floats } from './floats';

export const weights = floats(WEIGHT_COUNT);
export const rounded = floats(WEIGHT_COUNT);
export const slopes = floats(WEIGHT_COUNT);
/** The running mean of the hidden layer's inputs. Its weights learn from the distance to it, or its units die. */
export const centre = floats(2 * POOLED_LANES);

const means = floats(WEIGHT_COUNT);
const squares = floats(WEIGHT_COUNT);
const changes = floats(WEIGHT_COUNT);

const MEAN_PACE: f32 = 0.1;
const SQUARE_PACE: f32 = 0.005;
/** Holds back the weights that few samples use. */
const DAMPING: f32 = 0.01;
/** The layers after the embeddings have more inputs that are not zero, and so take smaller steps. */
const DENSE_RATE: f32 = 0.4;

let updates: f32 = 0;

function roundRange(first: i32, end: i32, bits: i32): void {
  const scale = f32x4.splat(<f32>(1 << bits));
  for (let at = first * FLOAT; at < end * FLOAT; at += 16)
    v128.store(rounded + at, f32x4.div(f32x4.nearest(f32x4.mul(v128.load(weights + at), scale)), scale));
}

function round(): void {
  roundRange(0, HIDDEN_AT, FEATURE_BITS);
  roundRange(HIDDEN_AT, WEIGHT_COUNT, WEIGHT_BITS);
}

/** Forgets all but the weights, so that a fit does not depend on those before it. */
export function restart(): void {
  updates = 0;
  clear(means, WEIGHT_COUNT);
  clear(squares, WEIGHT_COUNT);
  clear(centre, 2 * POOLED_LANES);
  round();
}

function approach(address: i32, aim: v128, pace: f32): v128 {
  const old = v128.load(address);
  const moved = f32x4.add(old, f32x4.mul(f32x4.sub(aim, old), f32x4.splat(pace)));
  // Subnormal numbers are a hundred times slower.
  const flushed = v128.and(moved, f32x4.gt(f32x4.abs(moved), f32x4.splat(1e-20)));
  v128.store(address, flushed);
  return flushed;
}

function planChanges(first: i32, end: i32, rate: f32, decay: f32): void {
  const warmth = f32x4.splat(1 - Mathf.pow(1 - SQUARE_PACE, updates));
  for (let at = first * FLOAT; at < end * FLOAT; at += 16) {
    const slope = v128.load(slopes + at);
    const mean = approach(means + at, slope, MEAN_PACE);
    const square = approach(squares + at, f32x4.mul(slope, slope), SQUARE_PACE);
    const step = f32x4.div(mean, f32x4.add(f32x4.sqrt(f32x4.div(square, warmth)), f32x4.splat(DAMPING)));
    const decayed = f32x4.add(step, f32x4.mul(v128.load(weights + at), f32x4.splat(decay)));
    v128.store(changes + at, f32x4.mul(decayed, f32x4.splat(-rate)));
  }
}

/** Moves the hidden biases so that the changes leave each unit's mean input as it was. */
function recentre(): void {
  for (let input = 0; input < 2 * POOLED_LANES; input++) {
    const row = changes + (HIDDEN_AT + input * HIDDEN_UNITS) * FLOAT;
    const mean = load<f32>(centre + input * FLOAT);
    for (let role = 0; role < ROLES; role++)
      addTimes(changes + (ROLES_AT + role * HIDDEN_UNITS) * FLOAT, row, -mean, HIDDEN_UNITS);
  }
}

/** Takes one step against the slopes, and clears them. */
export function descend(rate: f32, decay: f32): void {
  updates++;
  planChanges(0, HIDDEN_AT, rate, decay);
  planChanges(HIDDEN_AT, WEIGHT_COUNT, rate * DENSE_RATE, decay);
  recentre();
  addTimes(weights, changes, 1, WEIGHT_COUNT);
  clear(slopes, WEIGHT_COUNT);
  round();
}
