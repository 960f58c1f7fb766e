// The network of src/solve/gomoku/core/evaluation.ts in floating point, with backpropagation.
import { MOST_LINES, MOST_MOVES } from '../../../src/solve/gomoku/core/layout';
import {
  CELL_CHANNELS,
  FEATURE_LANES,
  HIDDEN_AT,
  HIDDEN_UNITS,
  LINE_CHANNELS,
  LINE_POOL_BITS,
  OUTPUT_BIASES_AT,
  OUTPUTS,
  OUTPUTS_AT,
  POOL_BITS,
  POOLED_LANES,
  PROXIMITY_AT,
  ROLES_AT,
  VALUE_OUTPUT,
} from '../../../src/solve/gomoku/core/shape';
import { embeddingOf, TO_SLOPES, VIEW_BYTES } from './embeddings';
import {
  addFloat,
  addTimes,
  addVector,
  clear,
  dot,
  FLOAT,
  floats,
  total,
  withProducts,
  ZEROS,
} from './floats';
import { cellCount, choiceCount, kindAt, lineAt, lineCount, proximityAt, role, target } from './sample';
import { centre, rounded, slopes } from './weights';

/** The value's loss counts so many times the policy's. */
const VALUE_SHARE: f32 = 6;
const CENTRE_PACE: f32 = 0.002;
const POOL_SCALE: f32 = 1 / <f32>(1 << POOL_BITS);
const LINE_POOL_SCALE = <f32>(1 << LINE_POOL_BITS);

const CELL_BYTES: i32 = CELL_CHANNELS * FLOAT;
const LINE_BYTES: i32 = LINE_CHANNELS * FLOAT;
const POOLED_BYTES: i32 = POOLED_LANES * FLOAT;
/** An exclusive or with it leads from a line channel to its partner. */
const PARTNER: i32 = LINE_BYTES / 2;

const features = floats(MOST_MOVES * 2 * FEATURE_LANES);
const lineSums = floats(MOST_LINES * 2 * LINE_CHANNELS);
const lineSumSlopes = floats(MOST_LINES * 2 * LINE_CHANNELS);
/** The policy's weights for each line's channels. */
const linePolicies = floats(MOST_LINES * 2 * LINE_CHANNELS);
const linePolicySlopes = floats(MOST_LINES * 2 * LINE_CHANNELS);
const pooled = floats(2 * POOLED_LANES);
const pooledSlopes = floats(2 * POOLED_LANES);
const hidden = floats(HIDDEN_UNITS);
const hiddenSlopes = floats(HIDDEN_UNITS);
const logitSlopes = floats(MOST_MOVES);
const outputSlopes = floats(OUTPUTS);
export const outputs = floats(OUTPUTS);
export const logits = floats(MOST_MOVES);

// @inline
function featuresOf(cell: i32, view: i32): i32 {
  return features + (2 * cell + view) * FEATURE_LANES * FLOAT;
}

/** Where a cell's line is, in the arrays that have channels for each line and view. */
// @inline
function lineOffset(cell: i32, direction: i32, view: i32): i32 {
  return (2 * lineAt(cell, direction) + view) * LINE_BYTES;
}

// @inline
function sumOfFour(a: i32, b: i32, c: i32, d: i32, at: i32): v128 {
  return f32x4.add(
    f32x4.add(v128.load(a + at), v128.load(b + at)),
    f32x4.add(v128.load(c + at), v128.load(d + at)),
  );
}

// @inline
function addToFour(a: i32, b: i32, c: i32, d: i32, at: i32, amounts: v128): void {
  addVector(a + at, amounts);
  addVector(b + at, amounts);
  addVector(c + at, amounts);
  addVector(d + at, amounts);
}

// @inline
function rectify(sum: v128, feature: i32, pool: i32): void {
  const rectified = f32x4.pmax(sum, ZEROS);
  v128.store(feature, rectified);
  addVector(pool, rectified);
}

// @inline
function activateLine(cell: i32, view: i32, direction: i32, embedding: i32, at: i32, shared: v128): void {
  const sum = f32x4.add(shared, v128.load(embedding + at, CELL_BYTES + LINE_BYTES));
  const feature = featuresOf(cell, view) + CELL_BYTES + direction * LINE_BYTES + at;
  rectify(sum, feature, lineSums + lineOffset(cell, direction, view) + at);
}

function activate(cell: i32, view: i32, a: i32, b: i32, c: i32, d: i32): void {
  const feature = featuresOf(cell, view);
  const pool = pooled + view * POOLED_BYTES;
  for (let at = 0; at < CELL_BYTES; at += 16) rectify(sumOfFour(a, b, c, d, at), feature + at, pool + at);
  for (let at = 0; at < LINE_BYTES; at += 16) {
    const shared = sumOfFour(a, b, c, d, CELL_BYTES + at);
    activateLine(cell, view, 0, a, at, shared);
    activateLine(cell, view, 1, b, at, shared);
    activateLine(cell, view, 2, c, at, shared);
    activateLine(cell, view, 3, d, at, shared);
  }
}

function pool(): void {
  clear(pooled, 2 * POOLED_LANES);
  clear(lineSums, lineCount() * 2 * LINE_CHANNELS);
  for (let cell = 0; cell < cellCount(); cell++) {
    const a = embeddingOf(kindAt(cell, 0));
    const b = embeddingOf(kindAt(cell, 1));
    const c = embeddingOf(kindAt(cell, 2));
    const d = embeddingOf(kindAt(cell, 3));
    activate(cell, 0, a, b, c, d);
    activate(cell, 1, a + VIEW_BYTES, b + VIEW_BYTES, c + VIEW_BYTES, d + VIEW_BYTES);
  }
  for (let line = 0; line < 2 * lineCount(); line++) {
    const sums = lineSums + line * LINE_BYTES;
    const pool = pooled + (line & 1) * POOLED_BYTES + CELL_BYTES;
    for (let at = 0; at < LINE_BYTES; at += 16)
      addVector(
        pool + at,
        f32x4.mul(
          f32x4.splat(LINE_POOL_SCALE),
          f32x4.pmin(v128.load(sums + at), v128.load(sums + (at ^ PARTNER))),
        ),
      );
  }
}

function hiddenRow(input: i32): i32 {
  return (HIDDEN_AT + input * HIDDEN_UNITS) * FLOAT;
}

function roleRow(): i32 {
  return (ROLES_AT + role() * HIDDEN_UNITS) * FLOAT;
}

function outputRow(unit: i32): i32 {
  return (OUTPUTS_AT + unit * OUTPUTS) * FLOAT;
}

function fillOutputs(): void {
  memory.copy(hidden, rounded + roleRow(), HIDDEN_UNITS * FLOAT);
  for (let input = 0; input < 2 * POOLED_LANES; input++)
    addTimes(
      hidden,
      rounded + hiddenRow(input),
      POOL_SCALE * load<f32>(pooled + input * FLOAT),
      HIDDEN_UNITS,
    );
  memory.copy(outputs, rounded + OUTPUT_BIASES_AT * FLOAT, OUTPUTS * FLOAT);
  for (let unit = 0; unit < HIDDEN_UNITS; unit++) {
    const activation = load<f32>(hidden + unit * FLOAT);
    if (activation > 0) addTimes(outputs, rounded + outputRow(unit), activation, OUTPUTS);
  }
}

function proximityWeight(cell: i32, age: i32): i32 {
  return (PROXIMITY_AT + proximityAt(cell, age)) * FLOAT;
}

function fillLogits(): void {
  for (let line = 0; line < 2 * lineCount(); line++) {
    const gains = outputs + (line & 1) * POOLED_BYTES + CELL_BYTES;
    for (let at = 0; at < LINE_BYTES; at += 16) {
      const partners = v128.load(lineSums + line * LINE_BYTES + (at ^ PARTNER));
      v128.store(linePolicies + line * LINE_BYTES + at, f32x4.mul(v128.load(gains + at), partners));
    }
  }
  for (let cell = 0; cell < choiceCount(); cell++) {
    let sums = ZEROS;
    for (let view = 0; view < 2; view++) {
      const feature = featuresOf(cell, view);
      sums = withProducts(sums, feature, outputs + view * POOLED_BYTES, CELL_CHANNELS);
      for (let direction = 0; direction < 4; direction++) {
        const policy = linePolicies + lineOffset(cell, direction, view);
        sums = withProducts(sums, feature + CELL_BYTES + direction * LINE_BYTES, policy, LINE_CHANNELS);
      }
    }
    const nearness =
      load<f32>(rounded + proximityWeight(cell, 0)) + load<f32>(rounded + proximityWeight(cell, 1));
    store<f32>(logits + cell * FLOAT, total(sums) + nearness);
  }
}

/** Fills `outputs` and `logits` for the sample. */
export function predict(): void {
  pool();
  fillOutputs();
  fillLogits();
}

/** Logistic regression. Gives the error. */
function learnValue(): f32 {
  const error: f32 = 1 / (1 + Mathf.exp(-load<f32>(outputs + VALUE_OUTPUT * FLOAT))) - target();
  store<f32>(outputSlopes + VALUE_OUTPUT * FLOAT, VALUE_SHARE * error);
  return error;
}

/** A softmax over the choices. Gives the cross-entropy. */
function fillLogitSlopes(): f32 {
  clear(logitSlopes, cellCount());
  if (choiceCount() === 0) return 0;
  let sum: f32 = 0;
  for (let at = 0; at < choiceCount() * FLOAT; at += FLOAT) {
    const lead = load<f32>(logits + at) - load<f32>(logits);
    // The many hopeless moves are not worth their time.
    const odds: f32 = lead < -9 ? 0 : Mathf.exp(min<f32>(lead, 30));
    store<f32>(logitSlopes + at, odds);
    sum += odds;
  }
  for (let at = 0; at < choiceCount() * FLOAT; at += FLOAT)
    store<f32>(logitSlopes + at, load<f32>(logitSlopes + at) / sum);
  addFloat(logitSlopes, -1);
  return Mathf.log(sum);
}

function learnPolicy(): void {
  clear(linePolicySlopes, lineCount() * 2 * LINE_CHANNELS);
  for (let cell = 0; cell < choiceCount(); cell++) {
    const slope = load<f32>(logitSlopes + cell * FLOAT);
    if (slope === 0) continue;
    addFloat(slopes + proximityWeight(cell, 0), slope);
    addFloat(slopes + proximityWeight(cell, 1), slope);
    for (let view = 0; view < 2; view++) {
      const feature = featuresOf(cell, view);
      addTimes(outputSlopes + view * POOLED_BYTES, feature, slope, CELL_CHANNELS);
      for (let direction = 0; direction < 4; direction++) {
        const policy = linePolicySlopes + lineOffset(cell, direction, view);
        addTimes(policy, feature + CELL_BYTES + direction * LINE_BYTES, slope, LINE_CHANNELS);
      }
    }
  }
  for (let line = 0; line < 2 * lineCount(); line++) {
    const gains = (line & 1) * POOLED_BYTES + CELL_BYTES;
    for (let at = 0; at < LINE_BYTES; at += 16) {
      const slope = v128.load(linePolicySlopes + line * LINE_BYTES + at);
      const partner = line * LINE_BYTES + (at ^ PARTNER);
      addVector(outputSlopes + gains + at, f32x4.mul(slope, v128.load(lineSums + partner)));
      v128.store(lineSumSlopes + partner, f32x4.mul(slope, v128.load(outputs + gains + at)));
    }
  }
}

function learnLayers(): void {
  addTimes(slopes + OUTPUT_BIASES_AT * FLOAT, outputSlopes, 1, OUTPUTS);
  for (let unit = 0; unit < HIDDEN_UNITS; unit++) {
    const activation = load<f32>(hidden + unit * FLOAT);
    const slope: f32 = activation > 0 ? dot(outputSlopes, rounded + outputRow(unit), OUTPUTS) : 0;
    store<f32>(hiddenSlopes + unit * FLOAT, slope);
    if (activation > 0) addTimes(slopes + outputRow(unit), outputSlopes, activation, OUTPUTS);
  }
  addTimes(slopes + roleRow(), hiddenSlopes, 1, HIDDEN_UNITS);
  for (let input = 0; input < 2 * POOLED_LANES; input++) {
    const at = input * FLOAT;
    const distance = POOL_SCALE * load<f32>(pooled + at) - load<f32>(centre + at);
    addFloat(centre + at, CENTRE_PACE * distance);
    addTimes(slopes + hiddenRow(input), hiddenSlopes, distance, HIDDEN_UNITS);
    store<f32>(pooledSlopes + at, POOL_SCALE * dot(hiddenSlopes, rounded + hiddenRow(input), HIDDEN_UNITS));
  }
}

function learnLineSums(): void {
  for (let line = 0; line < 2 * lineCount(); line++) {
    const sums = lineSums + line * LINE_BYTES;
    const pool = pooledSlopes + (line & 1) * POOLED_BYTES + CELL_BYTES;
    for (let at = 0; at < LINE_BYTES; at += 16) {
      const isOn = f32x4.lt(v128.load(sums + at), v128.load(sums + (at ^ PARTNER)));
      const slope = f32x4.add(v128.load(pool + at), v128.load(pool + (at ^ PARTNER)));
      addVector(
        lineSumSlopes + line * LINE_BYTES + at,
        v128.and(isOn, f32x4.mul(f32x4.splat(LINE_POOL_SCALE), slope)),
      );
    }
  }
}

/** The slope before the rectifier, of a feature that goes into a sum and into a logit. */
// @inline
function slopeOf(feature: i32, sumSlope: i32, policy: i32, logitSlope: v128): v128 {
  const slope = f32x4.add(v128.load(sumSlope), f32x4.mul(logitSlope, v128.load(policy)));
  return v128.and(f32x4.gt(v128.load(feature), ZEROS), slope);
}

// @inline
function learnLine(cell: i32, view: i32, direction: i32, slopes: i32, at: i32, logitSlope: v128): v128 {
  const feature = featuresOf(cell, view) + CELL_BYTES + direction * LINE_BYTES + at;
  const line = lineOffset(cell, direction, view) + at;
  const slope = slopeOf(feature, lineSumSlopes + line, linePolicies + line, logitSlope);
  addVector(slopes + CELL_BYTES + LINE_BYTES + at, slope);
  return slope;
}

/** `a` to `d` are the slopes of the embeddings of the cell's lines. */
function learnCell(cell: i32, view: i32, a: i32, b: i32, c: i32, d: i32): void {
  const logitSlope = v128.load_splat<f32>(logitSlopes + cell * FLOAT);
  const feature = featuresOf(cell, view);
  for (let at = 0; at < CELL_BYTES; at += 16) {
    const lane = view * POOLED_BYTES + at;
    const slope = slopeOf(feature + at, pooledSlopes + lane, outputs + lane, logitSlope);
    addToFour(a, b, c, d, at, slope);
  }
  for (let at = 0; at < LINE_BYTES; at += 16) {
    let shared = learnLine(cell, view, 0, a, at, logitSlope);
    shared = f32x4.add(shared, learnLine(cell, view, 1, b, at, logitSlope));
    shared = f32x4.add(shared, learnLine(cell, view, 2, c, at, logitSlope));
    shared = f32x4.add(shared, learnLine(cell, view, 3, d, at, logitSlope));
    addToFour(a, b, c, d, CELL_BYTES + at, shared);
  }
}

function learnCells(): void {
  for (let cell = 0; cell < cellCount(); cell++) {
    const a = embeddingOf(kindAt(cell, 0)) + TO_SLOPES;
    const b = embeddingOf(kindAt(cell, 1)) + TO_SLOPES;
    const c = embeddingOf(kindAt(cell, 2)) + TO_SLOPES;
    const d = embeddingOf(kindAt(cell, 3)) + TO_SLOPES;
    learnCell(cell, 0, a, b, c, d);
    learnCell(cell, 1, a + VIEW_BYTES, b + VIEW_BYTES, c + VIEW_BYTES, d + VIEW_BYTES);
  }
}

/** Running totals: the value's squared error, the samples, the policy's cross-entropy, and the samples with a best move. */
export const losses = floats(4);

/** Predicts the sample, and adds to `losses`. */
export function assess(): void {
  predict();
  clear(outputSlopes, OUTPUTS);
  const error = learnValue();
  addVector(losses, f32x4(error * error, 1, fillLogitSlopes(), choiceCount() > 0 ? 1 : 0));
}

/** Adds the sample's gradient to the slopes. */
export function learn(): void {
  assess();
  learnPolicy();
  learnLayers();
  learnLineSums();
  learnCells();
}
